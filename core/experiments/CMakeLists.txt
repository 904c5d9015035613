droll_core_library(droll_experiments droll_runs)
file(GLOB presets CONFIGURE_DEPENDS presets/*.json)
qt_add_resources(droll_experiments experiment_presets PREFIX /experiments BASE presets FILES ${presets})
