// Preloaded into Gradle, which listens for other builds on every interface and has no setting against that.
// A socket that is bound to all addresses is bound to loopback instead.
#include <arpa/inet.h>
#include <dlfcn.h>

typedef int Bind(int, const struct sockaddr *, socklen_t);

int bind(int socket, const struct sockaddr *address, socklen_t length) {
  Bind *real = (Bind *)dlsym(RTLD_NEXT, "bind");
  if (address->sa_family == AF_INET) {
    struct sockaddr_in local = *(const struct sockaddr_in *)address;
    if (local.sin_addr.s_addr == htonl(INADDR_ANY)) local.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return real(socket, (const struct sockaddr *)&local, length);
  }
  if (address->sa_family == AF_INET6) {
    struct sockaddr_in6 local = *(const struct sockaddr_in6 *)address;
    if (IN6_IS_ADDR_UNSPECIFIED(&local.sin6_addr)) inet_pton(AF_INET6, "::ffff:127.0.0.1", &local.sin6_addr);
    return real(socket, (const struct sockaddr *)&local, length);
  }
  return real(socket, address, length);
}
