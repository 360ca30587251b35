# How statements are recognised in English. docs/hearing.md explains the notation.
# Words are in lower case and without apostrophes.

rewrites: {"'s": " is", "&": " and ", "=": " is ", "#": " "}

innocent: [town, townie, towny, innocent, inno, clean, clear, green, good guy, towns side, town is side]
guilty: [mafia, maf, maff, scum, scummy, guilty, evil, red, wolf, bad guy, killer, impostor, imposter]
# If a role's name is in a row, so may it be called by any other word of that row.
synonyms:
  - [detective, cop, sheriff, det, inspector, investigator, commissar, seer]
  - [doctor, doc, medic, healer]
  - [citizen, villager, vanilla, vt, civilian, civ, vanilla town, vanilla townie, townsperson]
  - [mafioso, goon]
  - [don, godfather, gf]
  - [maniac, serial killer, sk]
  - [lucky one, lucky]
  - [vagabond, tramp, hobo]
  - [sergeant, sarge]
  - [vigilante, vig, vigi]
  - [jailkeeper, jailer, jk]
  - [roleblocker, rb]
  - [bulletproof, bp]
nicknames: [[alexander, alex], [michael, mike], [robert, rob, bob], [william, will, bill], [daniel, dan], [christopher, chris]]
ordinals: []
stems: {}
endings: []
letters: {}

parts:
  who: (number|no|seat|player)? {player}
  many: "{who} ((, {name})* ,? and {who})*"
  them: (he|she|they|him|her|them|it|this guy|that guy)
  you: (you|u|ya)
  i_am: (i am|im|iam)
  surely: >-
    (really|actually|just|only|literally|definitely|def|deffo|defo|obviously|obv|clearly|totally|so|very|super|also
    |still|100|certainly|surely|honestly|confirmed|lock|hella|too|way|pretty|kinda|kind of|a bit|a little|mad|acting|being|completely|fully|slightly|somewhat|strongly|seriously|mostly|awfully|real|rather|extremely|suspiciously|both|all|always)
  maybe: (probably|prob|probs|likely|most likely|maybe)
  is: ({surely}* (is|are|r|(is|has|have) been) {surely}*)
  subject: ({many} ({is}|{maybe} is)|{them} {is}|{you} {is}|(hes|shes|theyre|youre|ur|your) {surely}*)
  the: ((a|an|the|your|ur|one of the|a? member of the|part of the|with the|with|on the)? (real|actual|true|only|simple|plain|regular|ordinary|normal|humble|last|other|second)?)
  seems: ((seems|seem|looks|look|sounds|sound|feels) (like|to be)? {surely}*|(might|must|could|has to|gotta) be)
  i_think: (i (have|got) a (feeling|hunch)|{i_am} (starting|beginning) to think|i (really|still|do)? (think|reckon|guess|bet|believe|feel like|suspect|say)|id (say|guess|bet)|my gut says|{i_am}? (pretty|fairly|quite|almost)? (sure|certain|convinced)|methinks|bet|imo|imho|maybe|probably) that?
  shady: (the? most)? (sus|weird|too quiet|strange|dodgy|quiet ,? {maybe}? {guilty}|suss|sussy|suspicious|suspect|shady|fishy|sketchy|off|lying|bluffing|faking|fake|a? liar|quiet|defensive|trying too hard|nervous|evasive|full of it|hiding something|up to something|not telling the truth)
  honest: (legit|cool|right|good|fine|ok|okay|alright|trustworthy|honest|safe|telling the truth|a? villager|a? citizen|on our side)
  lets: ((can we please?|we have got to|gonna|lets|let is|let us|we should|we need to|we must|we have to|we gotta|i say we|we|everyone|everybody|all|time to|i|ill|i will|{i_am}|{i_am} (gonna|going to)|i (want to|wanna)) (all|just)?)
  hang: (vote|voting|lynch|lynching|hang|hanging|kick|eliminate|elim|execute|yeet|vtl|get rid of|locking in)
  checked: ((i|ive|i have)? (just|already|also)? (checked|investigated|inspected|looked into|copped|scanned|peeked))
  when: (last night|tonight|yesterday|at night|(on|in)? (the first night|night (1|2|3|4|one|two|three))|n1|n2|n3)

# Tried at each place in a line. The longest match wins, and then the first.
patterns:
  claim:
    - "{i_am} {surely}* {the} {identity} (side|team)?"
    - (just|as)? {the} {identity} (here|speaking)
    - as {the} {identity} ,? i (can|must)? (tell you|say|confirm) that?
    - i (got|rolled|drew|was dealt|play|am playing) {the} {identity} (role|card|this game|this time)?
    - (i|ill|{i_am})? (claim|claiming|hardclaim|hard claim|hardclaiming) (to be|,)? {the} {identity}
    - my (role|card) (is|says|,) {the} {identity}
    - "{i_am} on? team {identity}"
    - the (real|actual|true)? {identity} is me
    - "{alone} (me|(just|only) (a|an)?|(a|just a)? (regular|plain|simple|ordinary)) {identity}"
    - "{i_am} {surely}* (good|one of (you|the good guys)|on your side)"
  # Only from someone who has been asked who he is.
  answer:
    - "{alone} (well|um|uh|ok|okay|fine|me)? ,? (just|only)? {the} {identity} ,? (obviously|of course|ofc|lol|i swear)? {last}"
  # Only in a solo game, where all that is typed is for the table.
  naming:
    - "{alone} {maybe}? {who} {maybe}? {last}"
  checked:
    - "{checked} ({who}|{them}|{you}) {when}?"
    - my? (check|result|investigation) (on|of|for|,) {who}
    - (when|because)? i (checked|investigated) {end}
  found:
    - (i? got|{them}? (came back|came up|turned out|showed|was|flipped)|result|is|says)? (as|to be)? {the} {identity}
  found_innocent:
    - (and? {subject})? (not {the} {guilty}|good|fine)
  report:
    - i? (got|have) (a|an)? {identity} (check|result|report)? on {who}
    - "{who} (came back|came up|checked out|checks out) as? ({the} {identity}|fine|okay|ok)"
    - (my|the)? (check|result) (says|shows|showed|is) that? {who} is {the} {identity}
    - "{who} is my {identity} (check|result)"
    - "{subject} {the} {identity} ,? my (check|result) says so"
    - i? (found|caught) {the} {guilty} ,? (it is|its)? {who}
    - "{who} (showed|turned) (up|out)? (as|to be)? {the} {identity} when i checked"
  is:
    - "{subject} {the} {identity}"
    - "{name} {the} ({guilty}|{innocent})"
    - the? {guilty} (is|are) {many}
  suspect:
    - (i|{i_am} ((starting|beginning) to)?)? {surely}* (suspect|suspecting|accuse|sus on?|leaning (to|toward|towards)?|fos|scumread|suspicious (of|about)|bet on|(dont|do not) like|not a fan of) ({many}|{you})
    - "{subject} {maybe}? {shady}"
    - "{subject} {maybe} {the} {guilty}"
    - "({many}|{them}|{you}) {seems} ({shady}|{the} {guilty})"
    - "{i_think} {subject} ({shady}|{the} {guilty})"
    - "{i_think} (it is|its) {who}"
    - (its|it is|it must be|it has to be|it is gotta be) {surely}* {name}
    - (something|smth|sth) (is|seems|feels)? (off|wrong|weird|fishy) (about|with) {who}
    - (i|ive)? (have|got)? a? bad (feeling|vibe|vibes) (about|from) {who}
    - i? (dont|do not) buy (it|that) {end}
    - "{alone} (that is|thats|this is) a lie"
    - "{who} {surely}* ({shady}|lies|lied)"
    - "{you} (lie|lied|liar)"
    - i? {surely}* (dont|do not) {surely}* (trust|believe) ({many}|{you})
    - (i? (dont|do not) buy|{i_am}? not buying) {who} is (claim|story|check)
    - "{alone} (100|def|definitely|obviously|{maybe}|i think|gotta be|must be) {name} {last}"
    - (i|ive)? (have|got|keep|am keeping)? (my|an) eye on {who}
    - my (money|bet|guess|suspect|suspicion) is on? {who}
    - "{alone} {surely}* (liar|lies|sus|suspicious)"
    - "{who} did it"
    - "{name} (creeps me out|worries me|bothers me)"
    - "{who} (is (story|claim|check))? (doesnt|does not) (add up|make sense)"
    - "{who} (gives|is giving) (me|off)? (bad|weird|{guilty}) vibes"
    - (stop|quit) (lying|bluffing) ,? {name}
    - ({you} {is}|youre|ur) ({shady}|{the} {guilty}) ,? {name} {end}
  trust:
    - i? {surely}* (trust|believe|townread|(can|will)? vouch for) ({many}|{you}|{them}) (is (claim|story|check))?
    - "{subject} {maybe}? {honest}"
    - "{subject} {maybe} {the} {innocent}"
    - "({many}|{them}|{you}) {seems} ({honest}|fine|ok|{the} {innocent})"
    - "{i_think} {subject} ({honest}|{the} {innocent})"
    - (i? {surely}* agree|{i_am}) with ({many}|{you})
    - i (trust|believe) {you} ,? {name} {end}
    - leave {who} alone
    - "{name} (makes sense|has a point)"
  vote:
    - "{i_think}? {lets}? {hang} (for|out|against|off|on|,)? ({who}|{them}|{you}) (out|off)?"
    - "{who} (has to|must|needs to|should|gotta) (go|hang|be next)"
    - "{alone} {name} (is|goes)? next {last}"
    - my vote (is|goes)? (on|for|to|,)? {who}
    - "{lets}? (changing|change|switching|switch|moving|move) (my|your)? (vote|votes)? to {who}"
    - (everyone|everybody|all|all votes|votes|pile) on {who}
    - "{lets}? (get|take|throw) {who} out"
    - "({i_am} going|(lets|let is|ill|i will) go) with {name}"
    - "{who} (has|gets) my vote"
    - (lets|let is|we should) kill {who}
    - "{alone} {name} out"
    - "{lets}? {hang} (him|her|them) , {name} {end}"
    - "{lets}? (put|send) {who} (on|to) trial"
  ask:
    - (who|what) (are|r) {you} (,? {who})?
    - (what is|whats|wats|tell us|tell me|say|reveal|claim) (your|ur) role (,? {who})?
    - (what|which) role (are|r|do|did) {you} (have|get|got)? (,? {who})?
    - "{who} ,? (your|ur)? (claim|role|roleclaim)"
    - "{alone} (your|ur)? (role|claim)"
    - "{alone} who is {name}"
    - tell (us|me) who {you} (are|r)
    - (what is|whats|wats) {who} is? role
    - (are|r) {you} {surely}* {the} {identity} (,? {name})? {last}
  # Only among allies.
  pick:
    - ({lets}|how about|what about)? (kill|shoot|hit|pick|take|take out|get|target|go for|go with|check|choose|whack|murder|nk|do)? {many} (dies|next)?

signs:
  # Parts two thoughts.
  joint: ",|and|but|so|because|cause|cuz|coz|bc|since|then"
  # Begins a thought wherever it stands.
  beginning: "{i_am}|i (checked|suspect|trust|think|vote|dont trust)|{name} (is|seems|looks)|lets|let is"
  # After a name, shows that its owner is spoken to.
  addressing: ",|(are|r) (you|u)|you|u|ur|youre|who|what|whats|wats|tell|claim|i"
  # May stand before or after a statement, and change nothing.
  filler: >-
    ok|okay|k|fine|well|wait|look|listen|guys|people|folks|everyone|yall|hey|yo
    |yes|yeah|yep|no|nah|nope|hm|hmm|hmmm|oh|ah|um|uh|omg|wtf|lol|lmao|haha|bro|bruh|at all|(you|u)? (idiots|fools|morons)|dude|man|btw|fyi|tbh|ngl|imo|imho|fr|af|tho
    |rn|atm|not gonna lie|guess what|no cap|no doubt|for certain|i can (feel|tell) it?|obvs|ffs|come on|cmon
    |though|honestly|seriously|actually|anyway|alright|also|too|again|now|today|first|already|please|pls|plz|just|really|here
    |definitely|obviously|clearly|100|for sure|for real|for now|right now|to me|as hell|trust me|believe me|i swear|i promise
    |i think|i guess|i know|i (told you|said|already said|repeat)|{i_am} telling you|for the record|completely|fully|totally|exactly|a lot|a bit|a little|one bit|for a second|anymore|as well|so far|this (round|time)|through (his|her|your) teeth|ill (say|admit) it|on this one?|{when}
    |(dont|do not) (hang|lynch|vote|kill) for? me|{i_am} not {the} {identity}
  # Begins another thought, so that what came before is complete.
  opener: no powers|or (we|else)|otherwise|before|nothing|no one|nobody|that is|thats|this|it|its|heal|save|protect|i|im|ive|ill|he|hes|she|shes|they|we|you|youre|u|ur|dont|do not|let|lets|why|stop|leave|his|her|look at
  # What follows in the sentence is somebody else's, or supposed.
  hearsay: >-
    said|says|say|saying|according|when|whenever|believe|believes|no way|no chance|never|not (sure|like|that|true|convinced)|dont (know|see)|no proof|claims|claimed|wrote|told|thinks|think|thought|if|unless|whether|(are|r) {you} sure|suppose|imagine|pretend|wish|assume
    |assuming|either|doubt|apparently|supposedly|(last|previous|next|that) game|why|how|mean|means|like
  # Nothing in such a line is meant.
  joke: just kidding|kidding|joking|, jk|yeah right|irl|in real life|, not {end}|and (you|we) (lose|will lose|will regret)|, (said|says) {who}|(last|previous) game
  # Small talk, which is answered in a solo game. It is looked for only in a line with no statement.
  greeting: "{alone} (hi|hii|hello|hey|heya|yo|howdy|sup|gm|good? (morning|evening|afternoon))"
  denial: "{i_am} {surely}* (not|no) {the} {guilty}|(its|it is|it was) not me|(wasnt|isnt) me|{alone} not me|i (didnt|did not) (do|kill)"
  consulting: >-
    why|how come|(who|whom|what) (do|did|would|are|r)? {you} (guys|all)? (suspect|think|reckon|vote|voting|want)|(what|who) do (we|yall)
    |who (is|are) {the} ({guilty}|sus|suspicious|lying)|who (is it|should (we|i)|are we voting)|(any|your|ur) (ideas|leads|suspect~|thoughts|reads)|thoughts
