// The words of statements that puri knows.
#include "inputs/statement/tokens.hpp"

namespace puri::statements {
namespace {

using enum Sense;

constexpr Entry nouns[] = {
    {length, "길이|크기|자릿수|사이즈"},
    {count, "개수|갯수|수|대수|횟수"},
    {element, "원소|요소|값|성분|항목"},
    {each, "각|각각|모든|모두|둘 다|전부|두"},
    {row, "행|세로|로우"},
    {column, "열|가로|컬럼"},
    {total, "총합|합"},
    {magnitude, "절댓값|절대값"},
    {string, "문자열|단어"},
    {list, "배열|리스트|행렬|수열"},
    {line, "줄|첫줄|두 번째 줄|두번째 줄"},
    {things, "개|명|대|장|문제|마리|가지"},
    {characters, "글자|자|자리"},
    {or_more, "이상"},
    {or_less, "이하|이내"},
    {under, "미만"},
    {over, "초과"},
    {at_least, "최소|최솟값"},
    {at_most, "최대|최댓값"},
    {positive, "자연수|양의 정수|양수"},
    {not_negative, "음이 아닌 정수|음이 아닌"},
    {integer, "정수|실수|1차원|2차원|이차원|일차원"},
    {odd, "홀수"},
    {even, "짝수"},
    {multiple, "배수"},
    {lower_case, "소문자|영소문자"},
    {upper_case, "대문자|영대문자"},
    {letters, "알파벳|영문자|영문|영어|대소문자|대/소문자|영문 알파벳|영어 알파벳"},
    {digits, "숫자"},
    {space, "공백|공백 문자|스페이스|빈 칸"},
    {conjunction, "또는|혹은|및|그리고"},
    {one_of, "중 하나|중 한 가지"},
    {only, "오직"},
    {ascending, "오름차순|비내림차순"},
    {descending, "내림차순"},
    {condition, "만약|만일|경우|때"},
    {example, "예를 들어|예를 들면|예컨대|다른 예|ex"},
    {answer, "정답|답|결과|결괏값|결과값"},
    {filler, "단|즉|범위|임의|문자|입력|함수|매개변수|파라미터|형|등|또한|이때"},
    {restricts,
     "적어도|소수|제곱수|제곱|트리|순열|사이클|아무|특수문자|특수 "
     "문자|정확히|하나만|회문|팰린드롬"},
    {narrows, "단위|이외|외"},
    {stresses, "항상|반드시|언제나"},
    {among, "사이"}};

constexpr Entry verbs[] = {
    {or_more, "보다 크거나 같|보다 같거나 크|보다 같거나 큰|보다 많거나 같|보다 길거나 같"},
    {or_less,
     "보다 작거나 같|보다 같거나 작|보다 적거나 같|보다 짧거나 같|넘지 않|초과하지 않|보다 크지 "
     "않"},
    {under, "보다 작|보다 적|보다 짧"},
    {over, "보다 크|보다 큰|보다 큽|보다 많"},
    {consists,
     "이루어|이뤄|이외에 문자는 주어지지 않|이외의 문자는 주어지지 않|외의 문자는 주어지지 "
     "않|구성|한정|만 존재|만 가|만 갖|만 들어|만 포함|만이 포함"},
    {distinct, "서로 다르|서로 다른|서로 다릅|모두 다르|모두 다릅|한 번씩"},
    {permits,
     "수 있|수도 있|서로 다를 수|다를 수|상관 없|정해져 있지 않|대소문자 구분을 하지 않|고려하지 "
     "않|생각하지 않"},
    {same, "같|동일"},
    {repeated, "중복|2개 이상 담겨|두 번 이상|여러 번"},
    {filler, "정렬|있|되어|됩|된|되|합니다|한다|하는|들어|등장|포함|존재"},
    {describes,
     "나타내|나타냅|나타낸|의미|뜻|담긴|담은|담겨|담고|저장|적혀|적힌|써진|표현|표시|간주|취급|"
     "무시|구분|구별|계산|처리|판단|말합|말한|형태|형식|구조|설명|들어있|들어 있"},
    {gives, "주어|입력된|입력받|입력됩|들어온|전달"},
    {negation, "않|없|아닌|아닙|아니|못"},
    {returns, "리턴|반환|출력"},
    {restricts, "보장|유일|올바른|잘못"},
    {narrows, "연결|겹치|겹칠|만족|가능|가정|제외|시작하|시작합|끝나|끝난|끝납|증가|감소|해당하"}};

constexpr Entry suffixes[] = {
    {topic, "은|는|이|가|에는|에서는"},
    {conjunction, "와|과|이나|나|이거나"},
    {only, "만"},
    {between, "부터|에서"},
    {up_to, "까지"},
    {pause, "이며|이고|며|고|이지만|이므로"},
    {condition, "이면|라면|이라면|일"},
    {filler, "의|을|를|인|로|으로|에|들|도|씩|째|번째|짜리|입니다|이다|다|임|이에요|예요|이어야"}};

constexpr Entry english[] = {
    {length, "length|lengths|size|len|long"},
    {count, "number of|count of"},
    {element, "element|elements|value|values|item|items|entry|entries"},
    {each, "each|every|all|both"},
    {row, "rows"},
    {column, "columns"},
    {total, "sum|total"},
    {magnitude, "absolute"},
    {string, "string|strings|word|words"},
    {list, "array|list|matrix|grid|sequence"},
    {line, "line|lines"},
    {characters, "characters|chars"},
    {or_more, "or more|or greater|or longer"},
    {or_less, "or less|or fewer|or shorter"},
    {at_least, "at least|no less than|not less than|greater than or equal to|minimum of"},
    {at_most,
     "at most|no more than|not more than|no greater than|not greater than|up to|less than or equal "
     "to|does not exceed|do not exceed|will not exceed|not exceeding|not exceed|maximum of"},
    {less_than, "less than|smaller than|fewer than|shorter than|below"},
    {more_than, "greater than|more than|larger than|longer than|above"},
    {between, "between|from|in the range"},
    {up_to, "to|through"},
    {positive, "positive|natural"},
    {not_negative, "non-negative|nonnegative"},
    {integer, "integer|integers|number|numbers|whole"},
    {odd, "odd"},
    {even, "even"},
    {multiple, "multiple of|multiples of|divisible by"},
    {lower_case, "lowercase|lower-case|lower case"},
    {upper_case, "uppercase|upper-case|upper case|capital"},
    {letters, "letters|letter|alphabet|alphabets"},
    {digits, "digits|digit"},
    {space, "spaces|space"},
    {conjunction, "and|or"},
    {consists,
     "consists|consist|consisting|made of|made up of|composed of|contains only|contain only"},
    {one_of, "one of|either"},
    {only, "only"},
    {distinct, "distinct|unique|different|no duplicates|pairwise different"},
    {same, "same|equal|equals"},
    {repeated, "duplicates|duplicate|repeated"},
    {ascending, "ascending|non-decreasing|nondecreasing|increasing"},
    {descending, "descending|non-increasing|nonincreasing|decreasing"},
    {topic, "is|are|has|have|will be"},
    {condition, "if|when|unless"},
    {describes,
     "means|represents|representing|denotes|denoting|describes|describing|indicates|indicating|"
     "form|separated|space-separated"},
    {gives, "contains|contain|containing|given|follow|follows"},
    {permits, "may|can|might|not necessarily"},
    {negation, "not|no|never|cannot"},
    {example, "for example|e.g."},
    {returns, "return|returns|print|output"},
    {answer, "answer|result"},
    {restricts, "exactly|prime|tree|permutation|cycle|valid|any|exists|power|palindrome"},
    {narrows, "connected|except|reachable"},
    {stresses, "always|must|it is guaranteed that|guaranteed"},
    {filler,
     "the|a|an|of|in|english|latin|inclusive|sorted|order|strictly|input|single|with|be|its|"
     "their"}};

}  // namespace

std::span<const Entry> korean_nouns() { return nouns; }
std::span<const Entry> korean_verbs() { return verbs; }
std::span<const Entry> korean_suffixes() { return suffixes; }
std::span<const Entry> english_words() { return english; }

}  // namespace puri::statements
