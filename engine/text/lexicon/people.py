"""Given names, their short forms, and the other people who turn up in a story."""

from engine.text.lexicon import words

# Each row is one name in its several forms. Plain clippings ("Pri", "Dougie") are found by rule.
_NICKNAMES = """
    abigail abby gail, albert al bert bertie, alexander alex al xander sasha sandy, alexandra alex lexi sasha sandra,
    alfred alf alfie fred, alison ali allie, amanda mandy, amelia millie mia, andrew andy drew, angela angie,
    anne annie ann, anthony tony ant, antonio tony toni, arthur art artie, barbara barb babs, beatrice bea trixie,
    benjamin ben benny benji, bernard bernie, catherine cathy cat kate katie, charles charlie chuck chaz,
    charlotte charlie lottie, christina chris tina chrissy, christopher chris kit topher, cynthia cindy,
    daniel dan danny, david dave davey davy, deborah deb debbie, dmitri dima, dominic dom, donald don donnie,
    dorothy dot dottie, douglas doug dougie, edward ed eddie ted teddy ned, eleanor ellie nell nora,
    elizabeth liz lizzie lizzy beth betty eliza libby betsy, emily em emmy, eugene gene, florence flo,
    frances fran frankie, francis frank frankie, francisco paco pancho fran, frederick fred freddie freddy,
    gabriel gabe, gabriela gabby gabi, geoffrey geoff jeff, gerald gerry jerry, gregory greg, guillermo memo,
    gwendolyn gwen, harold harry hal, harriet hattie, henry hank harry hal, ignacio nacho, isabel izzy bella isa,
    isabella izzy bella, isabelle izzy belle, jacob jake, jacqueline jackie, james jim jimmy jamie jimbo,
    jeffrey jeff, jennifer jen jenny, jessica jess jessie, joanna jo, john johnny jack, jonathan jon jonny,
    jose pepe, joseph joe joey, josephine jo josie, joshua josh, judith judy, julia jules, julian jules,
    katherine kate katie kathy kat kitty, kathleen kathy kate, kenneth ken kenny, kimberly kim, lawrence larry,
    leonard leo len lenny, leonardo leo, louis lou louie, louise lou, lucas luke, madeline maddie maddy,
    manuel manny, margaret maggie meg peggy marge madge, martin marty, matilda tilly, matthew matt matty,
    maximilian max, maxwell max, melissa mel missy, michael mike mikey mick mickey, michelle shelly, mohammed mo,
    muhammad mo, natalie nat, natasha nat tasha, nathaniel nate nathan nat, nathan nate, nicholas nick nicky nico,
    nicole nikki nicky, oliver ollie, olivia liv livvy, pamela pam, patricia pat patty trish tricia,
    patrick pat paddy, penelope penny, peter pete, philip phil pip, phillip phil, raymond ray, rebecca becky becca,
    reginald reg reggie, richard rich rick ricky richie dick, robert rob bob bobby robbie bert, roberto beto,
    ronald ron ronnie, rosemary rose rosie, samantha sam sammy, samuel sam sammy, sebastian seb, stephanie steph,
    stephen steve, steven steve, susan sue susie suzy, terence terry, theodore theo ted teddy, theresa tess terry,
    thomas tom tommy, timothy tim timmy, tobias toby, valerie val, veronica ronnie, victor vic,
    victoria vicky vic tori, vincent vince vinny, virginia ginny, walter walt wally,
    william will bill billy willy liam, zachary zach zack,
    sarah sara, anna ana, sophia sofia, hannah hanna, claire clare, mark marc, eric erik, sean shaun shawn, carl karl
"""

_OTHER_NAMES = words("""
    aaron adam ahmed aisha alan alice amir amy ana anna brian bruno carl carla carlos carmen chen chloe claire clara
    diana diego elena ella emma eric eva fatima felix fiona gary george greta hannah hassan helen hugo ian ingrid ivan
    jane jason jean jorge juan karen keith kenji kevin kofi laura lena lily linda lisa lucy luis marco marcus maria
    marie mario marta mary maya megan mei nadia nina noah olga omar oscar owen pablo paul paula pedro priya rachel raj
    ravi rita rosa ruth ryan sara sarah sean simon sofia sophie tara tariq vera wei wendy yuki yusuf zara zoe
""")

NAME_FAMILIES = tuple(row.split() for row in _NICKNAMES.split(","))
GIVEN_NAMES = _OTHER_NAMES.union(*NAME_FAMILIES)

# Names and short forms that are also everyday words.
WORDLIKE_NAMES = words("""
    amber angel ant april art ash august autumn barb basil bear belle bill blue bob brook bud buck candy carol cat chase
    cherry chip chuck clay cliff cook crystal daisy dale dawn dean destiny dick don dot drew duke earl eve faith fern
    flint frank gene ginger grace grant gray green guy harmony hazel heather holly honey hope hunter iris ivy jack jade
    jasmine jay john joy june justice king kit kitty lance lily major mark mason max may melody memo mercy miles misty
    nacho nick norm olive page pat patience patty pearl penny pepper pip poppy prince queen rain ray red reed rich river
    rob robin rock rocky rod rose rosemary ruby rusty sage salt sandy scarlet sherry sky skip star stone storm sue
    summer sunny teddy victor violet wade ward white will willow winter wolf
""")

HONORIFICS = words("""
    mr mrs ms mx miss dr doctor prof professor capt captain sir lady lord madam madame aunt auntie uncle father sister
    colonel col major general sgt sergeant judge chef coach reverend rev count countess baron baroness officer
""")

INTERROGATORS = words("officer officers detective detectives inspector sir maam madam agent sergeant chief constable")

# Each pair is a man's word and a woman's. Words that end in -man and -woman need no row.
GENDERED = """
    he she, him her, his her, himself herself, mr mrs, mr ms, mr miss, sir lady, lord lady, waiter waitress,
    actor actress, steward stewardess, host hostess, prince princess, duke duchess, barman barmaid, widower widow,
    man she, man her, he woman, him woman
"""

ROLES = HONORIFICS | words("""
    victim deceased man woman guy girl boy kid child gentleman fellow bloke stranger person people guest passenger
    tourist customer client neighbour neighbor roommate friend boyfriend girlfriend husband wife fiance fiancee partner
    lover mistress ex widow mother mum mom dad brother son daughter cousin nephew niece grandma grandpa grandmother
    grandfather granny nan twin family bride groom bridesmaid groomsman usher priest vicar pastor nun planner florist
    caterer photographer boss manager owner director ceo cfo president chairman founder supervisor intern secretary
    assistant receptionist accountant auditor lawyer banker investor landlord landlady tenant colleague coworker
    employee janitor cleaner maid housekeeper butler valet gardener cook baker butcher waiter waitress bartender barman
    barista sommelier server porter bellboy bellhop concierge doorman bouncer guard watchman security purser steward
    stewardess deckhand sailor crew mate skipper engineer mechanic electrician plumber pilot driver chauffeur conductor
    lifeguard instructor trainer guide ranger teacher principal headmaster dean student nurse medic vet dentist dealer
    croupier magician clown mime comedian singer dancer pianist drummer musician dj band actor actress producer host
    hostess curator librarian critic mayor senator governor sheriff cop police detective inspector millionaire
    billionaire heiress duke duchess king queen prince princess santa mascot referee keeper zookeeper caretaker staff
    clerk cashier masseuse therapist organiser organizer rival farmer ringmaster reporter journalist author artist
""")
