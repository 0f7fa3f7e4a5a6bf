set(package ${PROJECT_BINARY_DIR}/python/spindrift)

Python_add_library(spindrift_python MODULE WITH_SOABI arrays.cpp module.cpp snapshot.cpp steered_run.cpp)
target_compile_definitions(spindrift_python PRIVATE SPINDRIFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(spindrift_python PRIVATE spindrift::painting pybind11::headers fmt::fmt)
target_link_options(spindrift_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(spindrift_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
    CXX_VISIBILITY_PRESET hidden UNITY_BUILD ON)

file(GLOB scripts CONFIGURE_DEPENDS spindrift/*.py spindrift/*.pyi spindrift/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(script IN LISTS scripts)
    configure_file(${script} ${package}/ COPYONLY)
endforeach()

set(destination lib/python3/dist-packages/spindrift)  # Debian's
if(SKBUILD)
    set(destination spindrift)
endif()
set(where DESTINATION ${destination} COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS spindrift_python ${where})
install(FILES ${scripts} ${where})
if(TARGET spindrift_step)  # the module looks for it beside itself
    add_custom_command(TARGET spindrift_python POST_BUILD VERBATIM
        COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE:spindrift_step> ${package}/read-step)
    install(TARGETS spindrift_step ${where})
endif()
