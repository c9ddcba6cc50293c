add_executable(fuzzer Fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE IRSummaryTool)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
