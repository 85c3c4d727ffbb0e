package dev.banshan.internal.web;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discoverer;
import dev.banshan.internal.discovery.Discovery;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.report.DiscoveryReport;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Map;

/** What {@code banshan discover --json} prints. */
final class DiscoverRoute implements Route {
  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    return new DiscoveryReport(discover(cache, request, budget), request.language());
  }

  static Discovery discover(GameCache cache, Request request, Budget budget) {
    Map<String, Value> fixed =
        Binding.parameters(cache.rules(), List.of(request.text("values")), budget);
    Subject subject = Discoverer.subject(cache.rules(), fixed, request.flag("misere"), budget);
    return new Discoverer().discover(subject, budget);
  }
}
