# The functions of RapidCheck that wrappers.cpp stands in for, as options for the linker.
set(crosscheck_string NSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE)
set(crosscheck_wrapped 8integralIa 8integralIc 8integralIh 8integralIs 8integralIt 8integralIi 8integralIj
                       8integralIl 8integralIm 8integralIx 8integralIy 4realIf 4realId)
list(TRANSFORM crosscheck_wrapped REPLACE ".+" "_ZN2rc3gen6detail\\0EENS_10ShrinkableIT_EERKNS_6RandomEi")
list(APPEND crosscheck_wrapped _ZN2rc6Random4nextEv _ZN2rc6Random5splitEv _ZN2rc3gen6detail12scaleIntegerEmi
     _ZN2rc3gen6detail7booleanERKNS_6RandomEi
     _ZN2rc3gen6stringI${crosscheck_string}EENS_3GenIT_EEv _ZN2rc9ArbitraryI${crosscheck_string}vE9arbitraryEv)
list(TRANSFORM crosscheck_wrapped PREPEND LINKER:--wrap=)
# RapidCheck's library is read after ours, and may be the only one to need the wrappers.
list(APPEND crosscheck_wrapped LINKER:--undefined=__wrap__ZN2rc6Random4nextEv)
