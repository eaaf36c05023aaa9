"""Common given names: their usual gender, and their familiar forms."""

from collections.abc import Collection
from functools import cache

from quoth.language.lexicon import Gender, words

# Whatever their usual gender, these are common for the other too.
BORNE_BY_EITHER = words(
    """alex andy billy bobby charley charlie chris danny drew dylan evelyn freddie georgie jamie
    jess jesse jo joey kit lou max nicky pat robin ronnie rory sam sammy sandy sasha teddy"""
)
# Each entry is a name, then any familiar forms of it.
_MEN = """
    aaron abdul abel abraham:abe adam adrian ahmed aidan alan albert:bert,bertie alberto alec
    alejandro alexander:alec,alex,sandy,sasha alexey alfred:alf,alfie,fred alistair allan alvin amir
    amos anders andre andreas andrei andrew:andy,drew angus anthony:tony anton antonio
    archibald:archie arjun arnold arthur augustus:gus barnaby:barney bartholomew:bart basil
    benjamin:ben,benny bernard bertram:bertie boris brendan brian bruce bryan caleb callum calvin
    carl carlos cecil charles:charlie,charley,chuck christopher:chris clarence claude clive colin
    conrad cyril damian daniel:dan,danny darren david:dave,davy,davie declan dennis derek
    desmond:des diego dmitri:mitya dominic donald:don douglas:doug duncan dustin dylan ebenezer
    edgar edmund:ed,ned eduardo edward:ed,eddie,ned,ted,teddy edwin eli elias elijah elmer emil
    emilio enrique eric erik ernest:ernie ethan eugene:gene evan ewan felix ferdinand fergus
    fernando francis:frank francisco franz frederick:fred,freddy,freddie,fritz gabriel:gabe gareth
    gary gavin geoffrey george:georgie gerald:gerry gilbert:gil giles glenn godfrey gordon
    gregory:greg gustav guy hamish hans harold:harry harvey hassan hector henri henry:harry,hal,hank
    herbert:herb,bertie herman herschel hiram horace howard hubert hugh hugo humphrey ian ibrahim
    igor isaac:ike ivan:vanya ivor jacob:jake jacques james:jim,jimmy,jimmie,jamie,jem jared jason
    jasper javier jeffrey:jeff jeremiah:jerry jeremy:jerry jerome jesse joel johann
    john:jack,johnny,johnnie jonas jonathan:jon jorge jose joseph:joe,joey joshua:josh josiah juan
    jules julian julius justin karl keith kenji kenneth:ken kevin kieran kurt kyle lars
    laurence:laurie,larry lawrence:larry leo leon leonard:len,lenny leopold leroy lewis liam lionel
    lorenzo louis lucas lucius luigi luis luke magnus malcolm manuel marco marcus mario mark martin
    marvin mateo matthew:matt,mat maurice max melvin michael:mike,mick,mickey miguel miles mohammed
    moses muhammad nathan:nat,nate nathaniel:nat,nate neil niall nicholas:nick,nicky nigel nikolai
    noah noel norman olaf oliver:noll,ollie omar oscar oswald otto owen pablo patrick:pat,paddy paul
    pavel pedro percival:percy peter:pete philip:phil,pip pierre piers quentin rafael rahul raj
    ralph ramon randolph raymond:ray reginald:reggie,reg reuben ricardo richard:dick,dickie,rick
    robert:bob,bobby,rob,robin,robbie roberto roderick rodney roger roland ronald:ron,ronnie,ronny
    rory roy rudolph rufus rupert ryan samuel:sam,sammy sean sebastian sergei seth shane shaun silas
    simon solomon:sol stanley:stan stefan stephen:steve steven:steve stuart sven tariq terence
    theodore:theo,ted,teddy thomas:tom,tommy timothy:tim tobias:toby trevor tristan victor vincent
    vladimir walter:walt,wat wilfred william:will,willie,willy,bill,billy wolfgang xavier yusuf
    zachary:zach,zack
"""
_WOMEN = """
    abigail:abby ada adelaide:addie adele adriana agatha agnes:aggie aisha alexandra alice:allie
    alicia alison alyssa amanda:mandy amelia:emmy,milly amy ana anastasia angela anita
    ann:annie,nan,nancy anna:annie annabel anne:annie,nan,nancy annette antonia anya arabella:bella
    astrid audrey augusta ava barbara:babs beatrice:bea,trixie belinda bernadette bertha bethany
    bianca blanche brenda bridget:biddy caitlin camilla carla carmen carol caroline:carrie,caro
    carolyn cassandra:cassie catherine:cathy,kate,kitty,katie cecilia:cissy cecily celeste celia
    celine charlotte:lottie cheryl chloe christina christine cindy claire clara clare clarissa
    claudia colette colleen constance:connie cora cordelia cynthia daisy danielle daphne daria
    debbie deborah:debby delia denise diana:di diane dinah dolores donna dora doris
    dorothea:dolly,dora dorothy:dolly,dot,dottie edith:edie edna eileen elaine
    eleanor:nell,nelly,nora elena elinor elise eliza:liza,lizzie,lizzy
    elizabeth:eliza,lizzy,lizzie,liz,beth,bess,bessie,bessy,betsy,betsey,betty ella
    ellen:nell,nelly,nellie ellie eloise elsa elsie emilia emily:emmy emma:emmy enid erica erin
    estella esther:hetty ethel eunice eva eve evelina evelyn:evie fatima felicity fiona flora
    florence:flo,florrie frances:fanny,fannie francesca freya gabrielle gail gemma georgiana
    gertrude:gertie gillian gina gladys gloria grace greta gretchen gwendolen:gwen gwyneth hannah
    harriet:hattie,hatty heidi helen:nell helena helene henrietta:hetty,etta hester hilda ida imogen
    ines ingrid irene iris isabel:belle isabella:bella,belle isla isobel jacqueline
    jane:janey,jenny,jennie janet jeanne jemima jenna jennifer:jenny,jen jessica:jess,jessie jill
    joan joanna joanne josephine:jo,josie juanita judith:judy julia julie juliet kara karen katarina
    katharine:kate,kit,kitty katherine:kate,kit,kitty,kathy,katie,katy kathleen katrina kayla keira
    kimberly kirsten kristin lara laura lauren lavinia layla leah leila lena letitia:letty lila
    lilian lily linda lisa lois lola loretta lorna lorraine louella louisa:lou louise:lou lucia
    lucinda lucy lydia mabel madeline mae maeve maisie mara marcia
    margaret:meg,maggie,madge,peggy,peg margery margot marguerite maria marian marianne marie
    marilyn marjorie marlene marta martha:patty,matty,mattie mary:molly,mollie,polly
    matilda:tilda,tilly maud maude maureen maya megan melanie melissa mia michelle mildred:milly
    minnie miranda miriam moira mona monica morag muriel myra nadia naomi natalia:natasha natalie
    niamh nicola nicole nina nora norma octavia odile olga olive olivia pamela:pam patricia paula
    pauline penelope:penny petra phoebe phyllis pippa priscilla priya rachel rebecca:becky renee
    rhoda rita roberta rosa rosalie rosalind rosamond rose:rosie roxanne ruby ruth sabrina samantha
    sandra sara sarah:sally,sal,sadie selina serena sharon sheila simone siobhan sonia sonya
    sophia:sophy,sophie stella stephanie susan:sue,susie,susy susanna suzanne sybil sylvia tabitha
    tamara tamsin tanya tara tatiana teresa:tess tessa thea thelma theresa:tess tina una ursula
    valerie vanessa vera veronica victoria violet virginia wanda wendy wilhelmina:mina
    winifred:winnie yasmin yvonne zara zelda zoe
"""


@cache
def _tables() -> tuple[dict[str, Gender], dict[str, set[str]]]:
    genders: dict[str, Gender] = {}
    formal: dict[str, set[str]] = {}
    for gender, listing in ((Gender.MALE, _MEN), (Gender.FEMALE, _WOMEN)):
        for entry in listing.split():
            name, *familiar = entry.replace(":", ",").split(",")
            genders |= dict.fromkeys([name, *familiar], gender)
            for form in familiar:
                formal.setdefault(form, set()).add(name)
    return genders, formal


def given_names() -> Collection[str]:
    return _tables()[0].keys()


def usual_gender(given_name: str) -> Gender:
    """Return the gender of a folded name, which is unknown if the name is not a common one."""
    return _tables()[0].get(given_name, Gender.UNKNOWN)


def formal_names(given_name: str) -> set[str]:
    """Return the names that a folded name may be short for."""
    return _tables()[1].get(given_name, set())
