# Copies the libraries of PROGRAM into the folder `lib` beside it, with the LOADERS that find a driver. Those of C and
# C++ are left to the system, since its driver may need newer ones.
cmake_path(GET PROGRAM PARENT_PATH folder)
file(REMOVE_RECURSE ${folder}/lib)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} LIBRARIES ${LOADERS} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|z)\\.so")
file(MAKE_DIRECTORY ${folder}/lib)
foreach(library IN LISTS libraries LOADERS)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${folder}/lib/${name})
endforeach()
