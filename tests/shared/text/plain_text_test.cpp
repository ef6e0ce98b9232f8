#include "shared/text/plain_text.h"

#include <gtest/gtest.h>

namespace gridfire {
namespace {

TEST(PlainText, KeepsOrdinaryTextInAnyScript) { EXPECT_EQ(plain_text("Zoë <b>日本</b> 🙂", 64), "Zoë <b>日本</b> 🙂"); }

TEST(PlainText, NoControlCharacterOrPaddingCanForgeALine) {
  EXPECT_EQ(plain_text("hi\r\nserver: bye", 64), "hi server: bye");
  EXPECT_EQ(plain_text("  hi      \u3164\u2003\u2028  there ", 64), "hi there");
  EXPECT_EQ(plain_text("a\x1b[2J\u009b\u200b\u202e\u202cb", 64), "a[2Jb");
}

TEST(PlainText, DropsInvalidBytesAndNeverCutsACharacter) {
  EXPECT_EQ(plain_text("a\xff"
                       "b",
                       64),
            "ab");
  EXPECT_EQ(plain_text("ab日本", 7), "ab日");
  EXPECT_EQ(plain_text("ab c", 3), "ab");
}

}  // namespace
}  // namespace gridfire
