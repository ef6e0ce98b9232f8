#include "examples/harness.h"

#include <fmt/core.h>

#include "client/bots/tester.h"
#include "examples/sparring.h"
#include "program/command_line.h"

namespace gridfire::examples {
namespace {

int run_sparring(const std::string& name, const program::Texts& arguments, const bots::MindMaker& make_mind) {
  using namespace program;
  Bout bout{.name = name};
  const std::vector<Option> options{
      {"map", text(bout.map, "NAME|FILE"), "An arena, a map file or 'random'"},
      {"mode", choice(bout.mode, kModeNames), "The game"},
      {"bots", integer(bout.bots, 1, kMaxPlayers - 1), "How many stock bots"},
      {"skill", choice(bout.skill, ai::kSkillNames), "How well they play"},
      {"duration", duration(bout.duration, std::chrono::hours(24)), "How long the round lasts, in the game's time"},
      {"seed", seed(bout.seed), "The same seed and mind give the same round"}};
  const std::optional<Given> given = read_command_line(
      {name + " spar", "Plays a round against the stock bots, without a network."}, options, arguments);
  if (!given) return 0;
  set_options(options, *given);

  const Time began = Clock::now();
  const std::vector<protocol::ScoreRow> scores = spar(bout, make_mind);
  fmt::print(stderr, "Played {} in {:.2f} s.\n", format_duration(bout.duration), to_seconds(Clock::now() - began));
  constexpr std::string_view kRow = "{:>4}  {:<20}{:>7}{:>7}{:>7}\n";
  fmt::print(kRow, "Rank", "Player", "Points", "Kills", "Deaths");
  for (int rank = 0; const protocol::ScoreRow& row : scores)
    fmt::print(kRow, ++rank, row.player.name, row.points, row.kills, row.deaths);
  return 0;
}

}  // namespace

int run_bot(const char* name, int argc, char** argv, const bots::MindMaker& make_mind) {
  return program::run_main(name, argc, argv, [&](const program::Texts& arguments) {
    if (arguments.empty() || arguments[0] != "spar") return bots::run_tester(name, arguments, make_mind);
    return run_sparring(name, {arguments.begin() + 1, arguments.end()}, make_mind);
  });
}

}  // namespace gridfire::examples
