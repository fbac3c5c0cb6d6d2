#ifndef UNCHAIN_LIBC_TIME_H
#define UNCHAIN_LIBC_TIME_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CLOCKS_PER_SEC 1000L

typedef long clock_t;
typedef long long time_t;

struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
};

clock_t clock(void);

/* DOS has no time zones, so its clock is taken for UTC. */
time_t time(time_t *result);
double difftime(time_t later, time_t earlier);
struct tm *gmtime(const time_t *moment);
struct tm *localtime(const time_t *moment);
time_t mktime(struct tm *date);

char *asctime(const struct tm *date);
char *ctime(const time_t *moment);
size_t strftime(char *text, size_t capacity, const char *format, const struct tm *date);

#ifdef __cplusplus
}
#endif

#endif
