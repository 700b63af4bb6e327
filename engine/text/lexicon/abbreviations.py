"""Words whose full stop need not end a sentence, grouped by what may follow them."""

from engine.text.lexicon import words

# A name follows.
TITLES = words("""
    mr mrs ms mx dr drs prof capt cpt lt lieut sgt cpl pvt pte cmdr cdr adm brig insp supt const ofc msgr fr mme mlle
    messrs sra srta st ste mt gov atty amb asst det maj cllr pfc spc lcdr ssgt revd
""")
# Titles that are also words.
WORDLIKE_TITLES = words("gen col sen rep rev hon pres sec br ft pt")
STREETS = words("st dr")

# The same sentence nearly always goes on.
CONNECTIVES = words("p.s p.p.s n.b vs v e.g eg i.e ie cf viz a.k.a aka approx appx incl excl esp feat ca w resp")

# A number follows. Many are ordinary words otherwise.
BEFORE_NUMBERS = words("""
    no nos num nr vol vols p pp pg para fig figs ch chap art sec sect rm apt ext op ed eq ref tel ver ep pt bk fl est c
    b d r ca mar sat sun wed may max min rs hwy rt rte nº
""")

# These may also be the last word of a sentence.
TIMES = words("a.m p.m")
SHORT_FORMS = words("""
    etc al inc ltd co corp bros jr sr esq ph.d phd dept univ assn assoc govt intl natl misc ave blvd rd ln hwy bldg apt
    sq lb lbs oz ft yd yds mi km kg cm mm mg ml pt qt tsp tbsp doz hr hrs min mins sec secs yr yrs wk wks mo mos mph jan
    feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri appt acct mgr mgmt rm vol vols ed eds ibid
    calif fla conn tenn ariz colo mich minn okla wis va vt ky ga md pkg qty temp accts depts appts bldgs mfg mktg attn
""")
ALSO_WORDS = words("mm oz mo ed al jan temp apt min mins sec secs mon co")
WORDLIKE_SHORT_FORMS = words("sat sun wed mar mass miss wash ill pa ore del penn admin")
AFTER_TIMES = words("""
    monday tuesday wednesday thursday friday saturday sunday january february march april may june july august september
    october november december est edt cst cdt mst mdt pst pdt gmt utc bst cet et pt eastern pacific central christmas
""")

# "Deck C." ends in a label, not an initial.
LETTERED = words("""
    deck plan vitamin room gate wing block exhibit row section building cabin suite lot level floor option type grade
    size table hall stairwell platform terminal dock pier bay aisle apartment unit lift chalet door locker team group
    class side point letter zone ward studio stage appendix figure war hepatitis an a
""")

# What follows the dot in an address or a file name.
SUFFIXES = words("""
    com org net edu gov io co uk ca de fr au ai tv biz info app dev ly gg example txt pdf doc docx xls xlsx ppt pptx csv
    jpg jpeg png gif mp3 mp4 mov wav zip exe html js py json
""")
EXCLAIMED_NAMES = words("yahoo jeopardy wham oklahoma mia panic oliver")
