// A folder of saved cases is named after what the user wrote, as in
//
//   All_Codec.Holds=fast@a section+a name#2
//
// That is the test, its parameter, its sections, named(), and last the order of the call among
// those that have all the rest in common. Releases before format 4 had only the test as its
// framework prints it, with the parameter's number, and the order of the call in the whole test.
#pragma once

#include "crosscheck/detail/framework.hpp"

namespace crosscheck::library {

class FolderNames {
 public:
  explicit FolderNames(const detail::TestName& test);

  // Up to the sections.
  const std::string& place() const { return place_; }
  // For the property of that name, which may be empty.
  std::string own(const std::string& name) const;
  const std::string& former() const { return former_; }

  // Empty unless the folder has only the number of a parameter.
  const std::string& parameter_hash() const { return parameter_hash_; }

  // Whether it is for a property in this very place, or was for one in this test.
  bool covers(const std::string& folder) const;
  // Whether it is for any parameter or section of this test.
  bool is_related(const std::string& folder) const;

 private:
  std::string part(const std::string& text) const;

  std::string family_;  // Before the parameter.
  std::string place_;
  std::string former_;
  std::string parameter_hash_;
  // Around the parameter's number in that. Empty if there is no parameter.
  std::string before_number_;
  std::string after_number_;
};

// With nothing in it that a folder's name cannot have.
std::string folder_name(std::string name);

// NAME, NAME#2 and so on.
std::string numbered(const std::string& name, int call);

}  // namespace crosscheck::library
