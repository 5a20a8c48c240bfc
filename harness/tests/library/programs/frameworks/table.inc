// Broken and sound tests, for any framework and for either tool. ROW names one, and with STOCK set it
// uses rc::check. The includer defines SOFT and HARD as the framework's two kinds of assertion.
#define PROPERTY(...) \
  if (is_set("STOCK")) HARD(rc::check(__VA_ARGS__)); else CROSSCHECK(__VA_ARGS__)

namespace {

struct Handles {
  int open = 0;
  ~Handles() { SOFT(open == 0); }
};

const std::map<std::string, void (*)()> kRows{
    {"broken: a soft assertion", [] { PROPERTY([](int a) { SOFT(a < 50); }); }},
    {"broken: a hard assertion", [] { PROPERTY([](int a) { HARD(a < 50); }); }},
    {"broken: an assertion before a discard",
     [] { PROPERTY([](int a) { SOFT(a < 50); RC_PRE(a < 50); }); }},
    {"broken: an assertion in a thread",
     [] { PROPERTY([](int a) { std::thread([&] { SOFT(a < 50); }).join(); }); }},
    {"broken: a check afterwards",
     [] {
       int errors = 0;
       PROPERTY([&](int a) { errors += a > 50 ? 1 : 0; });
       SOFT(errors == 0);
     }},
    {"broken: a check in a destructor",
     [] {
       Handles handles;
       PROPERTY([&](int a) { handles.open += a > 50 ? 1 : 0; });
     }},
    {"broken: what a discarded case leaves",
     [] {
       Handles handles;
       PROPERTY([&](int a) { ++handles.open; RC_PRE(a % 2 == 0); --handles.open; });
     }},
    {"broken: a check at exit",
     [] {
       static int errors = 0;
       std::atexit([] { std::_Exit(errors > 0 ? 1 : 0); });
       PROPERTY([](int a) { errors += a > 50 ? 1 : 0; });
     }},
#ifdef PART
    {"broken: the second part",
     [] { PROPERTY([](int a) { PART("first") { SOFT(a == a + 0); } PART("second") { SOFT(a != a + 0); } }); }},
#endif
    {"sound: an assertion", [] { PROPERTY([](int a) { HARD(a / 2 < INT32_MAX); }); }},
    {"sound: a count of the cases",
     [] {
       int cases = 0;
       PROPERTY([&](const List&) { ++cases; });
       SOFT(cases == 100);
     }},
    {"sound: what the cases have built",
     [] {
       std::set<bool> seen;
       PROPERTY([&](bool flag) { seen.insert(flag); });
       SOFT(seen.size() == 2);
     }},
};

void run_row() {
  if (const auto row = kRows.find(setting("ROW")); row != kRows.end()) row->second();
}

// Each of these fails on values of its own, and says which it is.
void run_site(char site) {
  const auto holds = [site](bool is_faulty) {
    if (is_faulty) RC_FAIL(std::string("site ") + site + " is caught");
  };
  const auto in = [](int a, int low) { return a >= low && a < 2 * low; };
  if (site == 'a') CROSSCHECK([&](int a) { holds(in(a, 100)); });
  if (site == 'b') CROSSCHECK([&](int b) { holds(in(b, 200)); });
  if (site == 'c') CROSSCHECK([&](int a) { holds(in(a, 400)); }, crosscheck::named("c"));
  if (site == 'd') CROSSCHECK([&](const List& list) { holds(list.size() == 3); });
  if (site == 'e') CROSSCHECK([&] { holds(*rc::gen::inRange(1000, 1010) == 1007); });
  if (site == 'f') CROSSCHECK([&] { holds(*rc::gen::inRange(0, 10).as("n") % 100 >= 7); });
  if (site == 'g') CROSSCHECK([&] { holds(*rc::gen::inRange(0, 5).as("n") >= 5); });
}

// One place in the source, whose generator has a bound that depends on where it is called from.
void run_below(int bound) {
  CROSSCHECK([bound] {
    const int drawn = *rc::gen::inRange(0, bound);
    if (drawn >= bound) RC_FAIL("site g is blamed");
    if (drawn > 500) RC_FAIL("site H is caught");
  });
}

// The variable of that name lists the sites of one test.
void run_sites(const std::string& name) {
  for (const char site : setting(name.c_str())) {
    if (site == 'h' || site == 'H') run_below(site == 'h' ? 10 : 1000);
    run_site(site);
  }
}

}  // namespace
