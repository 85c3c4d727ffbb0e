package dev.banshan.internal.discovery;

import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.scan.RowScan;
import dev.banshan.internal.family.scan.ScanProver;
import dev.banshan.internal.family.tree.TreeFold;
import dev.banshan.internal.family.tree.TreeProver;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.proof.list.ListInduction;
import dev.banshan.internal.sum.ListTheorem;
import dev.banshan.internal.sum.SumPattern;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;

/** The kinds of pattern on lists: how each is read from a certificate, and what proves it. */
final class ListPatterns {
  private ListPatterns() {}

  /** Throws {@link BadInput} if the stored pattern makes no sense for the subject. */
  static Pattern read(
      Subject subject,
      IntegerTheory<?> theory,
      ClaimRegion region,
      String type,
      String stored,
      Budget budget) {
    budget.tick();
    return switch (type) {
      case Expression.TYPE -> Expression.parse(subject, theory, stored);
      case ListTheorem.TYPE -> TheoremProver.read(subject, region, stored, budget);
      case SumPattern.TYPE -> SumProver.read(subject, theory, region, stored, budget);
      case RowScan.TYPE -> RowScan.read(subject, theory, stored);
      case TreeFold.TYPE -> TreeFold.read(subject, theory, stored);
      default ->
          throw new BadInput(
              Text.of("discovery.certificate.holdsUnknownType", BadInput.excerpt(type)));
    };
  }

  /** The provers of claims on lists, on regions and on openings, the quickest first. */
  static List<Prover> provers(Provers provers) {
    List<Prover> all = new ArrayList<>();
    all.add(new SumProver(provers));
    all.add(new ScanProver(provers.quickFirst()));
    all.add(new TreeProver(provers.quickFirst()));
    all.add(new TheoremProver(provers));
    provers.solver().ifPresent(smt -> all.add(new ListInduction(smt, (name, script) -> {})));
    provers.restatement(null).ifPresent(all::add);
    return all;
  }
}
