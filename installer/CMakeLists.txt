include(GNUInstallDirs)
set(appId org.spindrift.Spindrift)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

# The manual page takes its options from the program's own help.
add_custom_command(OUTPUT spindrift.1.gz
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/linux/write-man-page $<TARGET_FILE:spindrift> spindrift.1.gz
    DEPENDS spindrift linux/write-man-page
    VERBATIM)
add_custom_target(man_page ALL DEPENDS spindrift.1.gz)

install(TARGETS spindrift)
if(TARGET spindrift_step)
    install(TARGETS spindrift_step DESTINATION lib/spindrift)  # where the program looks, beside its own folder
endif()
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/spindrift.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES linux/${appId}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/${appId}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/spindrift.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${appId}.svg)
install(FILES linux/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME spindrift)

# The manual keeps the layout of the source tree, so that its links hold.
set(manual ${CMAKE_INSTALL_DATADIR}/doc/spindrift)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE linux/copyright DESTINATION ${manual})
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/thumbnails DESTINATION ${manual}/resources
    FILES_MATCHING PATTERN *.jpg)

add_custom_target(archive
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/linux/make-archive ${PROJECT_BINARY_DIR} $<TARGET_FILE:Qt6::qtpaths>
            ${PROJECT_BINARY_DIR}/packages/spindrift-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}.tar.gz
    DEPENDS spindrift man_page
    VERBATIM)

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL program)
set(CPACK_PACKAGE_NAME spindrift)
set(CPACK_PACKAGE_VENDOR "The Spindrift project")
# Debian asks for an address. The project has none, and this one is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The Spindrift project <spindrift@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for fluid simulation")
set(CPACK_PACKAGE_DESCRIPTION "Pick a scene or build one, watch it run with live plots, measure pressures
and forces in SI units, and export a video. It has 3D SPH, a 2D grid fluid
and 2D mechanics, and also runs with no display.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME spindrift)
# These are started or loaded at run time, so the search for linked libraries misses them.
set(drawing "libegl1, libegl-mesa0, libgl1-mesa-dri")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
    "${drawing}, ffmpeg, libglx-mesa0, qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "bash-completion, python3-spindrift, slurm-client")

if(TARGET spindrift_python)
    install(FILES linux/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/python3-spindrift
        COMPONENT python EXCLUDE_FROM_ALL)
    list(APPEND CPACK_COMPONENTS_ALL python)
    math(EXPR nextMinor "${Python_VERSION_MINOR} + 1")
    set(CPACK_DEBIAN_PYTHON_PACKAGE_NAME python3-spindrift)
    set(CPACK_DEBIAN_PYTHON_PACKAGE_SECTION python)
    set(CPACK_DEBIAN_PYTHON_DESCRIPTION "The Python module builds, steps, steers and draws Spindrift's scenes, and
gives their particles, fields and probes as NumPy arrays. It needs no Qt.")
    set(CPACK_DEBIAN_PYTHON_PACKAGE_DEPENDS
        "python3 (>= 3.${Python_VERSION_MINOR}~), python3 (<< 3.${nextMinor}), python3-numpy")
    set(CPACK_DEBIAN_PYTHON_PACKAGE_RECOMMENDS ${drawing})
    set(CPACK_DEBIAN_PYTHON_PACKAGE_SUGGESTS spindrift)
endif()
include(CPack)
