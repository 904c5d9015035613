droll_core_library(droll_tasks droll_analysis droll_formats droll_media droll_storage droll_transcripts)
# Joined with the rest, it would draw FFmpeg into `droll`.
set_source_files_properties(add_media.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
