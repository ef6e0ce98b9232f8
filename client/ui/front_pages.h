// The pages from which a match is chosen, and what has been filled in on them.
#pragma once

#include "client/ui/input/preferences.h"
#include "client/ui/menu/menu.h"
#include "client/ui/platform.h"

namespace gridfire::ui {

/// Where to go, and as whom.
struct Trip {
  Destination destination;
  bool spectate = false;
  std::string name;  ///< Empty for the one in the preferences.
};

class FrontPages {
 public:
  struct Exits {
    std::function<void(const Trip&)> go;
    std::function<void(const std::string& map)> explore;
    std::function<void()> quit;
  };

  FrontPages(Menu& menu, Platform& platform, Preferences& preferences, Exits exits);

  Page main_page();

  /// Says what went wrong, and offers what might mend it. `trip` is the one that failed, if it was one.
  void show_trouble(const std::optional<Trip>& trip, const Trouble& trouble);

  /// Asks for the nearby servers, if their page is open.
  void update(Time now);

 private:
  Row opener(std::string label, Menu::Build build, std::string help);
  Page match_page(bool open_to_others);
  Page join_page();
  Page explore_page();
  Page trouble_page(const Trouble& trouble);
  void host(bool open_to_others);
  void join(const std::string& address, bool spectate) const;

  Menu& menu_;
  Platform& platform_;
  Preferences& preferences_;
  Exits exits_;
  std::vector<std::string> maps_;
  size_t map_ = 0;  ///< One more than its place in `maps_`. Zero is the usual rotation.
  Hosted hosted_{.name = "Gridfire"};
  Remote remote_;
  std::optional<Trip> failed_;
  std::vector<NearbyServer> nearby_;
};

}  // namespace gridfire::ui
