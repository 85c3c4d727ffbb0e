/** The server on loopback, and the routes of the page and the API. */
package dev.banshan.internal.web;
