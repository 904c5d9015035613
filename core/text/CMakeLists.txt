find_library(XGBOOST_LIBRARY xgboost REQUIRED)
find_library(LIBLINEAR_LIBRARY linear REQUIRED)
droll_core_library(droll_text droll_learning droll_linguistics droll_encoders)
target_link_libraries(droll_text PRIVATE ${XGBOOST_LIBRARY} ${LIBLINEAR_LIBRARY})
