/** Words for people, as keyed messages in English and Chinese. */
package dev.banshan.internal.text;
