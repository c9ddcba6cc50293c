add_executable(fuzzer Fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE IRSummaryCore LLVM)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
