package dev.banshan.internal.web;

import dev.banshan.internal.engine.Binding;
import dev.banshan.internal.engine.Discoverer;
import dev.banshan.internal.engine.Discovery;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.pattern.Subject;
import dev.banshan.internal.report.DiscoveryReport;
import dev.banshan.internal.report.Json;
import java.util.List;
import java.util.Map;

/** What {@code banshan discover --json} prints. */
final class DiscoverRoute implements Route {
  @Override
  public Json.Fields answer(Desk desk, Request request, Budget budget) {
    return new DiscoveryReport(discover(desk, request, budget));
  }

  static Discovery discover(Desk desk, Request request, Budget budget) {
    Map<String, Value> fixed =
        Binding.parameters(desk.rules(), List.of(request.text("values")), budget);
    Subject subject = Discoverer.subject(desk.rules(), fixed, request.flag("misere"), budget);
    return new Discoverer().discover(subject, budget);
  }
}
