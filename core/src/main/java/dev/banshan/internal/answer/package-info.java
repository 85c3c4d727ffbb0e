/** What a solver is asked, and what it gives back. */
package dev.banshan.internal.answer;
