/* A Windows program that presses no key. With an argument it hangs, even when its input closes. */

#include <stdio.h>
#include <windows.h>

int main(int count, char **arguments) {
    if (count > 1) Sleep(INFINITE);
    for (int letter; (letter = getchar()) != EOF;) {
        if (letter == '\n') {
            puts("{}");
            fflush(stdout);
        }
    }
}
