# Turns page.html, with the style and scripts that it links to, into a C++
# string. Included, this file adds the build step; the step runs it as a script.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  file(GLOB page_files ${CMAKE_CURRENT_LIST_DIR}/*.html
    ${CMAKE_CURRENT_LIST_DIR}/*.css ${CMAKE_CURRENT_LIST_DIR}/*.js)
  set(page_source ${CMAKE_CURRENT_BINARY_DIR}/PageTemplate.cpp)
  add_custom_command(OUTPUT ${page_source}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${page_source} -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${page_files} ${CMAKE_CURRENT_LIST_FILE}
    COMMENT "Embedding the report page"
    VERBATIM)
  target_sources(IRSummaryTool PRIVATE ${page_source})
  return()
endif()

# Replaces each match of PATTERN, which captures a file name, with that file
# inside a TAG element.
function(inline_files pattern tag)
  while(page MATCHES "${pattern}")
    file(READ ${CMAKE_CURRENT_LIST_DIR}/${CMAKE_MATCH_1} text)
    string(REPLACE "${CMAKE_MATCH_0}" "<${tag}>\n${text}</${tag}>" page "${page}")
  endwhile()
  set(page "${page}" PARENT_SCOPE)
endfunction()

file(READ ${CMAKE_CURRENT_LIST_DIR}/page.html page)
inline_files("<link rel=\"stylesheet\" href=\"([a-z]+[.]css)\">" style)
inline_files("<script src=\"([a-z]+[.]js)\"></script>" script)
file(WRITE ${OUTPUT} "// Made by Embed.cmake from page.html.
namespace irsummary {
extern const char PageTemplate[] = R\"page(${page})page\";
}
")
