add_compile_definitions(QT_NO_KEYWORDS)
# Reading Qt's headers is most of the work on each file, so a module is compiled and linted as one.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

spindrift_module(render
    SOURCES camera.cpp coloring.cpp figure.cpp floor_shadow.cpp mechanism_figure.cpp optics.cpp plane_passes.cpp
            plane_stage.cpp plane_water.cpp prop_geometry.cpp renderer.cpp sketch.cpp stage.cpp water.cpp
    PUBLIC spindrift::surface
    PRIVATE spindrift::gl)

spindrift_module(text
    SOURCES languages.cpp units.cpp
    PUBLIC spindrift::base Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiledCatalogues ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(spindrift_text translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiledCatalogues})

spindrift_module(video
    SOURCES captions.cpp picture_sink.cpp video_encoder.cpp
    PUBLIC spindrift::render spindrift::runtime spindrift::text Qt6::Gui
    PRIVATE spindrift::gl)

set(CMAKE_AUTOMOC ON)

spindrift_module(document
    SOURCES document.cpp mechanics_recipes.cpp mechanics_reconcile.cpp mechanics_toolkit.cpp plane_recipes.cpp
            plane_sections.cpp plane_toolkit.cpp preferences.cpp recipe_parts.cpp recovery.cpp reshaping.cpp
            safe_file.cpp section_parts.cpp sph_grips.cpp sph_recipes.cpp sph_reconcile.cpp sph_sections.cpp
            sph_toolkit.cpp toolkit.cpp
    PUBLIC spindrift::scene spindrift::text Qt6::Gui)

spindrift_module(workers
    SOURCES live_run.cpp live_solver.cpp live_water.cpp reviewer.cpp run_reader.cpp timeline.cpp video_export.cpp
            window_context.cpp worker.cpp
    PUBLIC spindrift::document spindrift::video
    PRIVATE Qt6::Concurrent)

spindrift_module(widgets
    SOURCES dialogs.cpp icons.cpp notice_bar.cpp theme.cpp
    PUBLIC spindrift::document Qt6::Widgets)

spindrift_module(viewport
    SOURCES canvas.cpp gizmo.cpp mechanics_tools.cpp navigation.cpp overlay.cpp paint_tools.cpp picking.cpp
            pointer_tools.cpp projector.cpp select_tool.cpp viewport.cpp
    PUBLIC spindrift::widgets spindrift::workers
    PRIVATE Qt6::OpenGLWidgets)

spindrift_module(properties
    SOURCES editors.cpp number_editors.cpp property_panel.cpp
    PUBLIC spindrift::widgets)

spindrift_module(plots
    SOURCES chart_painter.cpp curve_files.cpp plot_strip.cpp run_log.cpp sample_table.cpp time_plot.cpp
    PUBLIC spindrift::io spindrift::widgets
    PRIVATE Qt6::Charts)

spindrift_module(panels
    SOURCES problem_list.cpp profiler_panel.cpp scene_tree.cpp steering_panel.cpp timeline_bar.cpp
    PUBLIC spindrift::viewport)

spindrift_module(window
    SOURCES commands.cpp export_dialog.cpp file_commands.cpp gallery_dialog.cpp main_window.cpp main_window_docks.cpp
            main_window_language.cpp main_window_menus.cpp mesh_dialog.cpp shortcuts_dialog.cpp
    PUBLIC spindrift::panels spindrift::plots spindrift::properties
    PRIVATE Qt6::Concurrent)

file(GLOB thumbnails CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/thumbnails/*.jpg)
qt_add_resources(spindrift_window thumbnails PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${thumbnails})
