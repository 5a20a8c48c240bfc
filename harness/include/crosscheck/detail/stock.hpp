// RapidCheck's own header, after one that it needs and that libc++ does not bring in as C++23.
#pragma once

#include <exception>

#include <rapidcheck.h>
