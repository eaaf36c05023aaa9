"""Common given names: their usual gender, and their familiar forms."""

from functools import cache

from quoth.language.lexicon import Gender

# Each entry is a name, then any familiar forms of it.
_MEN = """
    aaron abel abraham:abe adam adrian alan albert:bert,bertie alec alexander:alec,alex,sandy,sasha
    alexey alfred:alf,alfie,fred allan amos andre andrew:andy,drew angus anthony:tony
    archibald:archie arnold arthur augustus:gus barnaby:barney bartholomew:bart basil
    benjamin:ben,benny bernard bertram:bertie boris brian bruce caleb carl carlos cecil
    charles:charlie,charley,chuck christopher:chris clarence claude colin conrad cyril
    daniel:dan,danny david:dave,davy,davie dennis derek dmitri:mitya donald:don douglas:doug duncan
    ebenezer edgar edmund:ed,ned edward:ed,eddie,ned,ted,teddy edwin eli elijah eric ernest:ernie
    ethan eugene:gene felix ferdinand francis:frank franz frederick:fred,freddy,freddie,fritz
    gabriel:gabe gary geoffrey george:georgie gerald:gerry gilbert:gil giles godfrey gordon
    gregory:greg guy hans harold:harry harvey hector henri henry:harry,hal,hank herbert:herb,bertie
    herman horace howard hubert hugh hugo humphrey ian isaac:ike ivan:vanya jacob:jake jacques
    james:jim,jimmy,jimmie,jamie,jem jason jasper jeffrey:jeff jeremiah:jerry jeremy:jerry jesse
    joel john:jack,johnny,johnnie jonas jonathan:jon jose joseph:joe,joey joshua:josh josiah juan
    jules julian julius karl keith kenneth:ken kevin laurence:laurie,larry lawrence:larry leo leon
    leonard:len,lenny leopold lewis liam lionel louis lucas luke malcolm marcus mark martin
    matthew:matt,mat maurice max michael:mike,mick,mickey miles moses nathan:nat,nate
    nathaniel:nat,nate neil nicholas:nick,nicky nigel nikolai noah noel norman oliver:noll,ollie
    oscar otto owen patrick:pat,paddy paul pedro percival:percy peter:pete philip:phil,pip pierre
    ralph randolph raymond:ray reginald:reggie,reg reuben richard:dick,dickie,rick
    robert:bob,bobby,rob,robin,robbie roderick roger roland ronald:ron,ronnie,ronny roy rudolph
    rufus rupert ryan samuel:sam,sammy sean sebastian seth silas simon solomon:sol stanley:stan
    stephen:steve steven:steve stuart theodore:theo,ted,teddy thomas:tom,tommy timothy:tim
    tobias:toby victor vincent vladimir walter:walt,wat wilfred william:will,willie,willy,bill,billy
"""
_WOMEN = """
    abigail:abby ada adelaide:addie adele agatha agnes:aggie alexandra alice:allie amanda:mandy
    amelia:emmy,milly amy angela ann:annie,nan,nancy anna:annie anne:annie,nan,nancy arabella:bella
    augusta barbara:babs beatrice:bea,trixie bertha blanche brenda bridget:biddy camilla carol
    caroline:carrie,caro cassandra:cassie catherine:cathy,kate,kitty,katie cecilia:cissy cecily
    celia charlotte:lottie chloe christina christine claire clara clarissa constance:connie cora
    cordelia cynthia daisy daphne deborah:debby diana:di dinah dora doris dorothea:dolly,dora
    dorothy:dolly,dot,dottie edith:edie edna eleanor:nell,nelly,nora elinor eliza:liza,lizzie,lizzy
    elizabeth:eliza,lizzy,lizzie,liz,beth,bess,bessie,bessy,betsy,betsey,betty ella
    ellen:nell,nelly,nellie elsie emily:emmy emma:emmy estella esther:hetty ethel eva eve evelina
    evelyn:evie flora florence:flo,florrie frances:fanny,fannie georgiana gertrude:gertie gladys
    grace gwendolen:gwen hannah harriet:hattie,hatty helen:nell helena helene henrietta:hetty,etta
    hester hilda ida imogen ingrid irene iris isabel:belle isabella:bella,belle
    jane:janey,jenny,jennie janet jemima jennifer:jenny,jen jessica:jess,jessie jill joan joanna
    josephine:jo,josie judith:judy julia julie juliet karen katharine:kate,kit,kitty
    katherine:kate,kit,kitty,kathy,katie,katy kathleen laura lavinia lena letitia:letty lilian lily
    linda lisa louisa:lou louise:lou lucia lucinda lucy lydia mabel madeline
    margaret:meg,maggie,madge,peggy,peg margery marguerite maria marian marianne marie marjorie
    martha:patty,matty,mattie mary:molly,mollie,polly matilda:tilda,tilly maud maude mildred:milly
    minnie miranda miriam monica muriel natalia:natasha nina nora olga olive olivia pamela:pam
    patricia pauline penelope:penny phoebe phyllis priscilla rachel rebecca:becky rosa rosalind
    rosamond rose:rosie ruby ruth sarah:sally,sal,sadie sara sonya sophia:sophy,sophie stella
    susan:sue,susie,susy susanna sybil sylvia teresa:tess theresa:tess ursula vera victoria violet
    virginia wendy wilhelmina:mina winifred:winnie zoe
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


def usual_gender(given_name: str) -> Gender:
    """Return the gender of a folded name, which is unknown if the name is not a common one."""
    return _tables()[0].get(given_name, Gender.UNKNOWN)


def formal_names(given_name: str) -> set[str]:
    """Return the names that a folded name may be short for."""
    return _tables()[1].get(given_name, set())
