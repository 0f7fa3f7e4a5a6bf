# All that Spindrift needs on a Linux other than Debian, apart from a graphics driver. See docs/installing.md.
name: spindrift
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Tools
  - gcc
  - gxx
  - cmake
  - ninja
  - binutils
  - pkg-config
  # Libraries
  - qt6-main
  - qt6-charts
  - assimp
  - bullet-cpp
  - cli11
  - eigen
  - embree
  - epoxy
  - fmt
  - glm
  - icu
  - libegl-devel
  - libgl-devel
  - libopengl-devel
  - libhwy
  - minizip
  - nlohmann_json
  - occt * novtk*
  - pugixml
  - qhull
  - zlib
  - ffmpeg * gpl*
  # The Python module, and the tests
  - python
  - numpy
  - pybind11
  - scikit-build-core
  - pip
  - pytest
  - jsonschema
