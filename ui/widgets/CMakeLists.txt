droll_ui_library(droll_ui_widgets droll_tasks)
# Whoever includes figure.h links droll_plot too.
target_link_libraries(droll_ui_widgets PRIVATE droll_plot)
add_library(droll_plot INTERFACE)
target_link_libraries(droll_plot INTERFACE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport Qt6::Svg)
