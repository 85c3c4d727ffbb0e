/**
 * Sweeps families of octal games. A {@link dev.banshan.internal.survey.Survey} cuts the work into
 * tasks, a runner of threads or Spark executors runs them, and a folder keeps all that they find.
 */
package dev.banshan.internal.survey;
