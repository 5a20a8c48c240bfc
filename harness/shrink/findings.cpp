#include "harness/shrink/findings.hpp"

#include "harness/run/pool.hpp"
#include "harness/shrink/shrinker.hpp"
#include "harness/support/clock.hpp"
#include "harness/support/error.hpp"
#include "harness/support/wire.hpp"

namespace crosscheck {
namespace {

// A timeout is shrunk against a longer limit, so that the result is not a borderline one.
constexpr double kTimeoutMargin = 1.25;

class Effort {
 public:
  Effort(Judge& judge, const Subject& subject, const Finding& finding, const Shift& shift,
         double seconds)
      : judge_(judge),
        subject_(subject),
        shift_(shift),
        confirmed_(finding),
        kind_(finding.outcome.kind),
        deadline_(now() + seconds) {}

  // The first round takes short cuts: warm runs, and a short limit to spot an endless loop. If one
  // misleads it, the second round goes on without them from the last confirmed input.
  void run(const Spec& spec) {
    bool finished = false;
    for (const bool hasty : {true, false}) {
      hasty_ = hasty;
      Shrinker shrinker(judge_.task(), spec, confirmed_.input,
                        {[this](const Case& candidate) { return fails(candidate); }, deadline_,
                         subject_.solver->is_program()});
      try {
        finished = minimise(shrinker);
        publish(shrinker.best_case());
        break;
      } catch (const Misled&) {
        finished = false;
      }
    }
    send(finished ? ShrinkNews::Type::Finished : ShrinkNews::Type::OutOfTime);
  }

 private:
  struct Misled {};

  void send(ShrinkNews::Type type, Finding finding = {}) const {
    shift_.send(pack(ShrinkNews{type, runs_, tokens_, std::move(finding)}));
  }

  Expected expect(const Case& input) {
    return subject_.property.empty() ? judge_.expect(input, Start::Quick) : Expected{};
  }

  Finding confirmed(const Case& input, Outcome outcome) {
    Expected expected = expect(input);
    outcome = judge_.confirm(subject_, input, expected, std::move(outcome));
    return {confirmed_.subject,        confirmed_.number,          input.input(),
            expected.text.has_value(), expected.text.value_or(""), std::move(outcome)};
  }

  bool fails(const Case& candidate) {
    ++runs_;
    if (judge_.objection(candidate)) return false;
    const Start start = hasty_ && kind_ == Kind::WrongAnswer ? Start::Quick : Start::Fresh;
    const double share = kind_ != Kind::Timeout ? 1
                         : hasty_ ? std::min(1.0, std::max(0.05, 0.05 / subject_.limits.seconds))
                                  : kTimeoutMargin;
    Outcome outcome =
        judge_.attempt(subject_, candidate,
                       kind_ == Kind::WrongAnswer ? expect(candidate) : Expected{}, start, share);
    if (outcome.kind != kind_) {
      note_other_kind(candidate, std::move(outcome));
      return false;
    }
    tokens_ = size_of(judge_.task().format(), candidate.input()).tokens;
    if (now() > next_publication_) publish(candidate);
    send(ShrinkNews::Type::Progress);
    return true;
  }

  void note_other_kind(const Case& candidate, Outcome outcome) {
    const unsigned bit = 1U << static_cast<unsigned>(outcome.kind);
    if (outcome.kind == Kind::Passed || (other_kinds_ & bit) != 0) return;
    other_kinds_ |= bit;
    Finding other = confirmed(candidate, std::move(outcome));
    if (other.outcome.kind != Kind::Passed && other.outcome.kind != kind_)
      send(ShrinkNews::Type::OtherKind, std::move(other));
  }

  // Confirming costs cold runs, so it takes about a tenth of the time at most.
  void publish(const Case& best) {
    if (best.input() == confirmed_.input) return;
    const double started = now();
    Finding finding =
        confirmed(best, {.kind = kind_, .warm = hasty_ && kind_ == Kind::WrongAnswer});
    if (finding.outcome.kind != kind_) throw Misled{};
    confirmed_ = std::move(finding);
    send(ShrinkNews::Type::Smaller, confirmed_);
    next_publication_ = now() + std::max(0.5, 10 * (now() - started));
  }

  Judge& judge_;
  const Subject& subject_;
  const Shift& shift_;
  Finding confirmed_;
  Kind kind_;
  double deadline_;
  double next_publication_ = now() + 0.3;
  bool hasty_ = true;
  std::uint64_t runs_ = 0;
  std::size_t tokens_ = 0;
  unsigned other_kinds_ = 0;
};

}  // namespace

void shrink_findings(Judge& judge, const Spec& scope, const std::vector<Subject>& subjects,
                     const std::vector<Finding>& findings, const ShrinkOptions& options) {
  const auto work = [&](const Shift& shift) {
    const Finding& finding = findings[shift.unit];
    const Subject& subject = subjects[finding.subject];
    Effort(judge, subject, finding, shift, options.seconds).run(scope.narrowed(subject.domain));
    return true;
  };
  run_pool({options.jobs, findings.size(), work,
            [&](std::uint64_t unit, std::string_view message) {
              options.receive(unit, unpack<ShrinkNews>(message));
            },
            [] { return PoolWork::Next::Continue; }});
}

}  // namespace crosscheck
