#pragma once

namespace ply {

/// Tells the main loop, which may be asleep, that background work has something to collect.
/// The job runners and Notices call it, on any thread.
void wake_main_loop();

/// Says how that is done. Until then, waking does nothing.
void set_wake_function(void (*wake)());

}  // namespace ply
