#pragma once

namespace ply::platform {

/// Makes the calling thread, and any that it starts, give way to the program's other threads.
void lower_thread_priority();

}  // namespace ply::platform
