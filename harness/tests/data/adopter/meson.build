project('adopter', 'cpp', default_options: ['cpp_std=c++17', 'warning_level=3', 'werror=true'])

compiler = meson.get_compiler('cpp').get_id()
gate = static_library('gate', 'gate.cpp', dependencies: dependency('crosscheck_instrument_' + compiler))
executable('tests', 'tests.cpp', link_with: gate,
           dependencies: [dependency('crosscheck', include_type: 'system'), dependency('gtest_main')])
