target_link_libraries(unchain PRIVATE Unchain::import Unchain::pack)
