add_compile_definitions(QT_NO_KEYWORDS)

spindrift_module(render
    PUBLIC spindrift::runtime
    PRIVATE spindrift::gl)

spindrift_module(trace
    PUBLIC spindrift::render
    PRIVATE embree ${CMAKE_DL_LIBS})
target_compile_definitions(spindrift_trace PRIVATE SPINDRIFT_EMBREE=${embree_VERSION_MAJOR})

spindrift_module(painting
    PUBLIC spindrift::render
    PRIVATE spindrift::gl spindrift::trace)

if(NOT SPINDRIFT_PROGRAM)
    return()
endif()

spindrift_module(text
    PUBLIC spindrift::base Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiledCatalogues ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(spindrift_text translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiledCatalogues})

spindrift_module(video
    PUBLIC spindrift::painting spindrift::text Qt6::Gui)

set(CMAKE_AUTOMOC ON)

spindrift_module(document
    PUBLIC spindrift::runtime spindrift::text Qt6::Gui)

spindrift_module(workers
    PUBLIC spindrift::document spindrift::video
    PRIVATE Qt6::Concurrent spindrift::trace)

spindrift_module(widgets
    PUBLIC spindrift::document Qt6::Widgets)

spindrift_module(viewport
    PUBLIC spindrift::widgets spindrift::workers
    PRIVATE Qt6::OpenGLWidgets)

spindrift_module(properties
    PUBLIC spindrift::widgets)

spindrift_module(plots
    PUBLIC spindrift::io spindrift::widgets
    PRIVATE Qt6::Charts)

spindrift_module(panels
    PUBLIC spindrift::viewport)

spindrift_module(window
    PUBLIC spindrift::panels spindrift::plots spindrift::properties
    PRIVATE Qt6::Concurrent)

file(GLOB thumbnails CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/thumbnails/*.jpg)
qt_add_resources(spindrift_window thumbnails PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${thumbnails})
