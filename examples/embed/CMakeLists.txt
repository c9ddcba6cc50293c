# A project that uses ir-summary as a library: installed, or else fetched from
# the git URL in IR_SUMMARY_URL.
cmake_minimum_required(VERSION 3.20)
project(Embed LANGUAGES C CXX)
find_package(LLVM REQUIRED CONFIG)

if(IR_SUMMARY_URL)
  include(FetchContent)
  FetchContent_Declare(IRSummary GIT_REPOSITORY ${IR_SUMMARY_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(IRSummary)
else()
  find_package(IRSummary REQUIRED)
endif()

add_executable(embed Embed.cpp)
target_link_libraries(embed PRIVATE IRSummary::Core LLVM)
