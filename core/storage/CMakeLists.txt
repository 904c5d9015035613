find_package(SQLite3 REQUIRED)
droll_core_library(droll_storage droll_model SQLite::SQLite3)
# sqlite3.h declares the session extension only on request.
target_compile_definitions(droll_storage PRIVATE SQLITE_ENABLE_SESSION)
