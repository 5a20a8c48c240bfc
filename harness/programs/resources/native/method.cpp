// Comes after a method-style solution, whose macros may have redefined even `int`.
#undef main

#ifdef CROSSCHECK_CALLS
signed main() { crosscheck_driver::call_all<CROSSCHECK_METHOD>(); }
#else
signed main() { crosscheck_driver::call<Solution>(); }
#endif
