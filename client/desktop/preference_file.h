// The player's preferences, kept in settings.toml.
#pragma once

#include "client/desktop/config_file.h"
#include "client/ui/input/preferences.h"

namespace gridfire::desktop {

class PreferenceFile {
 public:
  PreferenceFile(const std::filesystem::path& folder, Warn warn);

  /// What the file last held. Of a damaged one, as much as could be understood.
  const ui::Preferences& kept() const { return kept_; }

  /// Writes them, if they have changed and the file is sound.
  void keep(const ui::Preferences& preferences);

 private:
  bool read(ui::Preferences& preferences);

  ConfigFile file_;
  ui::Preferences kept_;
};

}  // namespace gridfire::desktop
