# Building and running other people's programs.
crosscheck_engine_group(crosscheck_programs)
crosscheck_folders(crosscheck_programs -Og toolchain run)
crosscheck_embed(crosscheck_programs harness_resources resources)
