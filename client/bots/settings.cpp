#include "client/bots/settings.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "client/bots/mix.h"
#include "program/command_line.h"
#include "program/secret_file.h"
#include "protocol/secure/keys.h"
#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"

namespace gridfire::bots {
namespace {

using namespace std::chrono_literals;
using program::Texts;

/// Each bot takes a UDP port, and Linux hands out about 28,000.
constexpr int kMaxBots = 25'000;

/// What is given on the command line but is not yet a setting.
struct Draft {
  Texts servers;
  Mix mix{1};
  ai::Skill skill = ai::Skill::normal;
  Duration latency{};
  std::string password_file;
  Texts ops;
  Texts requirements;
};

std::vector<program::Option> declare(Settings& settings, Draft& draft) {
  using namespace program;
  Plan& plan = settings.plan;
  protocol::LinkConditions& link = plan.conditions;
  const Binding mix{"NAME[=WEIGHT],...", [&draft](const Texts& texts) { draft.mix = parse_mix(texts[0]); },
                    [&draft] { return format_mix(draft.mix); }};
  return {
      {"SERVER", list(draft.servers, "HOST[:PORT]"),
       "HOST[:PORT][#FINGERPRINT], or ws://HOST[:PORT] as a browser. Several share the bots evenly"},
      {"count", integer(plan.count, 1, kMaxBots), "How many bots, in all"},
      {"duration", duration(plan.hold, 30 * 24h), "How long to measure, after the ramp. 0 is until Ctrl-C"},
      {"ramp", duration(plan.ramp, 24h), "How long to spread the joining over"},
      {"churn", number(plan.churn, 0, 1000), "Bots that leave and are replaced each second"},
      {"profile", mix, fmt::format("{}, or a mix: fight=70,roam=30", fmt::join(ai::kProfileNames, ", "))},
      {"skill", choice(draft.skill, ai::kSkillNames), "How well the fighters play"},
      {"name", text(plan.name), "The bots' name, before their numbers"},
      {"seed", seed(plan.seed), "For the bots' choices and the simulated network. 0 picks one"},
      {"threads", integer(plan.threads, 1, 256), "Threads that run bots. One runs a thousand or more"},
      {"latency", duration(draft.latency, 2s), "The added round trip: half of it each way"},
      {"jitter", duration(link.jitter, 1s), "Each datagram is early or late by up to this much"},
      {"loss", share(link.loss), "Datagrams lost, each way"},
      {"burst", number(link.burst, 1, 600), "The mean length of a run of losses"},
      {"duplicate", share(link.duplication), "Datagrams that arrive twice, each way"},
      {"reorder", share(link.reordering), "Datagrams held back behind the next few, each way"},
      {"stall", duration(link.stall, 60s), "How long each bot's link freezes, both ways"},
      {"stall-every", duration(link.stall_period, 24h), "How often it does"},
      {"password", secret(plan.password, protocol::kMaxPasswordBytes), "The server's password"},
      {"password-file", text(draft.password_file, "FILE"), "A file with the password, which keeps it out of ps"},
      {"wait", duration(settings.wait, 24h), "How long to wait for the servers to come up"},
      {"ops", list(draft.ops, "HOST[:PORT]"), "A server's ops port, for its tick times, CPU and memory"},
      {"require", list(draft.requirements, "'KEY>=N'"), "A threshold on a figure of the JSON report. Repeat it"},
      {"find-capacity", toggle(settings.find_capacity), "Raise the load from --count until a threshold breaks"},
      {"max-count", integer(settings.max_count, 1, kMaxBots), "The most bots that --find-capacity tries"},
      {"json", text(settings.json, "FILE"), "Write a JSON report. - is standard output"},
      {"html", text(settings.html, "FILE"), "Write a report with charts, as one page"},
      {"quiet", toggle(settings.quiet), "Show no progress"},
  };
}

constexpr const char* kFooter = R"(Examples:
  localhost --count 64 --duration 30s --ops localhost --html report.html
  localhost --count 32 --latency 150ms --jitter 20ms --loss 5% --require 'corrections==0'
  localhost --find-capacity --duration 10s --ops localhost

Exit status: 0 passed; 1 a bot could not join, was dropped or ended in silence, or a --require was unmet; 2 bad usage;
3 --find-capacity was stopped by a setting or by the tester, before it found the server's limit.)";

void check_together(const Settings& settings, const Draft& draft) {
  const Plan& plan = settings.plan;
  const auto need = [](bool condition, const char* message) {
    if (!condition) throw BadInput(message);
  };
  need(!draft.servers.empty(), "name a server, such as localhost or example.org:27700; see --help");
  need(plan.password.empty() || draft.password_file.empty(), "give --password or --password-file, not both");
  need(plan.conditions.stall < plan.conditions.stall_period, "--stall must be shorter than --stall-every");
  need(plan.conditions.burst == 1 || plan.conditions.loss > 0, "--burst shapes --loss, so it needs one");
  need(plan.churn == 0 || plan.churn >= 0.001, "--churn must be 0, or at least 0.001");
  need(!settings.find_capacity || plan.hold > 0s, "--find-capacity needs a --duration for each level");
  need(settings.json.empty() || settings.json != settings.html, "--json and --html must be different files");
}

/// A level holds if players would notice nothing beyond the simulated loss.
Texts usual_thresholds(const Settings& settings, const Draft& draft) {
  Texts thresholds{
      fmt::format("snapshots_per_client_s>={}", std::floor(590 * (1 - settings.plan.conditions.loss)) / 10),
      "steady_ticks_percent>=99"};
  if (!draft.ops.empty()) thresholds.emplace_back("server_tick_ms_p99<=16.7");
  return thresholds;
}

/// Each server gets the whole mix.
MindMaker stock_minds(const Draft& draft) {
  return [profiles = deal(draft.mix, kMaxBots), servers = draft.servers.size(), skill = draft.skill](
             size_t seat, const Map& map, const ai::Navigation& navigation, uint64_t seed) {
    return ai::make_mind(profiles[seat / servers], map, navigation, seed, skill);
  };
}

}  // namespace

std::optional<Settings> read_settings(const std::string& program, const Texts& arguments, const MindMaker& own_mind) {
  Settings settings{.plan = {.count = own_mind ? 1 : 16, .hold = own_mind ? 0s : 20s}, .max_count = kMaxBots};
  Draft draft;
  std::vector<program::Option> options = declare(settings, draft);
  if (own_mind)
    std::erase_if(options, [](const auto& option) { return option.name == "profile" || option.name == "skill"; });
  const std::optional<program::Given> given = program::read_command_line(
      {program, "Loads Gridfire servers with real clients, and reports what they saw.", kFooter}, options, arguments);
  if (!given) return std::nullopt;
  program::set_options(options, *given);
  check_together(settings, draft);

  Plan& plan = settings.plan;
  if (plan.seed == 0) plan.seed = 1 + protocol::random_number() % 999'999'999;
  plan.identity = protocol::random_number();
  plan.conditions.delay = draft.latency / 2;
  plan.name = plain_text(plan.name, protocol::kMaxNameBytes - fmt::formatted_size("-{}", kMaxBots));
  plan.make_mind = own_mind ? own_mind : stock_minds(draft);
  if (!draft.password_file.empty())
    plan.password = program::read_secret_file(draft.password_file, protocol::kMaxPasswordBytes, "--password-file");
  if (settings.find_capacity && draft.requirements.empty()) draft.requirements = usual_thresholds(settings, draft);
  std::ranges::transform(draft.requirements, std::back_inserter(settings.requirements), parse_requirement);
  std::ranges::transform(draft.servers, std::back_inserter(plan.servers), transport_to);
  for (const std::string& address : draft.ops) settings.ops.emplace_back(address);
  for (const program::Option& option : options)
    settings.record.emplace_back(option.name == "SERVER" ? "servers" : option.name,
                                 plain_text(option.binding.show(), 2000));
  return settings;
}

}  // namespace gridfire::bots
