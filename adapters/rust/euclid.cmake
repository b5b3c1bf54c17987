# Builds the euclid adapter offline, from a copy of its sources, since cargo writes beside them.
set(TRUEVEC_CARGO_REGISTRY /usr/share/cargo/registry CACHE PATH "A folder of crates that holds euclid")
file(GLOB crates RELATIVE ${TRUEVEC_CARGO_REGISTRY} ${TRUEVEC_CARGO_REGISTRY}/euclid-[0-9]*)
find_program(cargo_program cargo NO_CACHE)
execute_process(COMMAND rustc --version OUTPUT_VARIABLE rustc_version ERROR_QUIET)
string(REGEX MATCH "^rustc [0-9.]+" rustc_version "${rustc_version}")
if(NOT crates OR NOT cargo_program OR NOT rustc_version)
  return()
endif()

# Cargo takes the newest.
list(SORT crates COMPARE NATURAL)
list(GET crates -1 crate)
string(REPLACE "-" " " crate ${crate})

set(folder ${CMAKE_CURRENT_BINARY_DIR}/rust)
configure_file(rust/Cargo.toml rust/Cargo.toml COPYONLY)
configure_file(rust/euclid.rs rust/euclid.rs COPYONLY)
file(CONFIGURE OUTPUT rust/.cargo/config.toml CONTENT [[
[source.crates-io]
replace-with = "system"

[source.system]
directory = "${TRUEVEC_CARGO_REGISTRY}"

[env]
ADAPTER_DESCRIPTION = "${crate}, ${rustc_version} --release"
]])
add_custom_command(OUTPUT euclid
  # A lock file would hold on to crates that an upgrade of the system has removed.
  COMMAND ${CMAKE_COMMAND} -E rm -f Cargo.lock
  COMMAND ${cargo_program} build --quiet --release --offline --target-dir target
  COMMAND ${CMAKE_COMMAND} -E copy target/release/euclid ../euclid
  DEPENDS ${folder}/Cargo.toml ${folder}/euclid.rs ${folder}/.cargo/config.toml
  WORKING_DIRECTORY ${folder} VERBATIM)
add_custom_target(euclid_adapter ALL DEPENDS euclid)
truevec_build_before_install(euclid_adapter ${CMAKE_CURRENT_BINARY_DIR}/euclid)
truevec_install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/euclid DESTINATION ${truevec_adapter_folder})
