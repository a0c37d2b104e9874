add_custom_target(sanitized_tests)

plyground_library(test_support FOLDERS support USES doctest::doctest)
target_include_directories(test_support PUBLIC .)
plyground_skip_optimising(support/main.cpp)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           PRIVATE PLYGROUND_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

plyground_subfolders()
