package dev.banshan.internal.web;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discoverer;
import dev.banshan.internal.report.DiscoveryReport;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.work.Budget;

/** What {@code banshan discover --json} prints. */
final class DiscoverRoute implements Route {
  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    Subject subject = cache.subject(request.text("values"), request.flag("misere"), budget);
    return new DiscoveryReport(new Discoverer().discover(subject, budget), request.language());
  }
}
