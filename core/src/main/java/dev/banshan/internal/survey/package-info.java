/** Seeks the periods of many octal games, on threads or a cluster, in a folder that resumes. */
package dev.banshan.internal.survey;
