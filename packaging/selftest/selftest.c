#include <stdio.h>

#include <carom.h>

int main(void) {
    if (carom_number_type() != (IS_FIXED ? CAROM_NUMBER_FIXED : CAROM_NUMBER_F32)) {
        fprintf(stderr, "the library has another number type than its package says\n");
        return 1;
    }
    if (carom_check_abi(CAROM_ABI_VERSION) != CAROM_OK || carom_selftest() != CAROM_OK) {
        fprintf(stderr, "%s\n", carom_last_error());
        return 1;
    }
    printf("Carom %s gives the recorded hashes\n", carom_version());
    return 0;
}
