(* How setting the last bit of a double rounds to odd. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core Round_odd.
From Truevec Require Import BitRanges Contract Values DoubleBits.
Open Scope R_scope.

(* The 63 bits below the sign: a biased exponent, and 52 bits of a fraction. *)
Definition size_of_bits (n : Z) : R :=
  let binade := (Z.max 1 (n / 2 ^ 52) - 1)%Z in IZR (n - binade * 2 ^ 52) * pow2 (binade - 1074).

Definition infinity_bits : Z := 2047 * 2 ^ 52.

Notation to_odd := (round radix2 (FLT_exp (-1074) 53) Zrnd_odd).

Definition is_canonical (binade m : Z) : Prop :=
  (0 <= binade /\ 0 <= m < 2 ^ 53 /\ (binade = 0 \/ 2 ^ 52 <= m))%Z.

Lemma size_of_parts binade m : is_canonical binade m ->
  size_of_bits (binade * 2 ^ 52 + m) = IZR m * pow2 (binade - 1074).
Proof.
  intros C. unfold size_of_bits, is_canonical in *.
  replace (Z.max 1 _ - 1)%Z with binade by (Z.div_mod_to_equations; lia). now rewrite Z.add_simpl_l.
Qed.

Lemma size_of_next binade m : is_canonical binade m ->
  size_of_bits (binade * 2 ^ 52 + m + 1) = IZR (m + 1) * pow2 (binade - 1074).
Proof.
  intros C. unfold is_canonical in C. destruct (Z.eq_dec (m + 1) (2 ^ 53)) as [E | N].
  - replace (_ + m + 1)%Z with ((binade + 1) * 2 ^ 52 + 2 ^ 52)%Z by lia.
    rewrite size_of_parts, E, Z.add_sub_swap, bpow_plus_1 by (unfold is_canonical; lia).
    change (2 ^ 53)%Z with (2 ^ 52 * radix2)%Z. rewrite mult_IZR. ring.
  - rewrite <- Z.add_assoc. apply size_of_parts. unfold is_canonical. lia.
Qed.

Lemma parts_of n : (0 <= n)%Z ->
  exists binade m, n = (binade * 2 ^ 52 + m)%Z /\ is_canonical binade m.
Proof.
  intros P. set (binade := (Z.max 1 (n / 2 ^ 52) - 1)%Z). exists binade, (n - binade * 2 ^ 52)%Z.
  unfold is_canonical, binade. Z.div_mod_to_equations. lia.
Qed.

Lemma size_is_double n : (0 <= n)%Z -> is_double (size_of_bits n).
Proof.
  intros (binade & m & -> & C)%parts_of. rewrite size_of_parts by easy. apply generic_format_FLT.
  exists (Float radix2 m (binade - 1074)); unfold is_canonical in C; [easy | cbn; lia ..].
Qed.

Lemma size_grows n : (0 <= n)%Z -> size_of_bits n < size_of_bits (n + 1).
Proof.
  intros (binade & m & -> & C)%parts_of. rewrite size_of_next, size_of_parts, plus_IZR by easy.
  pose proof (bpow_gt_0 radix2 (binade - 1074)). lra.
Qed.

Lemma bits_of_size_inverse x : is_double x -> 0 < x < pow2 1024 ->
  (0 < bits_of_size x < infinity_bits)%Z /\ size_of_bits (bits_of_size x) = x.
Proof.
  intros D [P Top]. destruct (size_has_parts x D) as (m & e & -> & -> & ?); [lra |].
  assert (m <> 0)%Z by (intros ->; lra). split; [unfold infinity_bits; lia |].
  rewrite size_of_parts, Z.add_simpl_r; [easy | unfold is_canonical; lia].
Qed.

Lemma double_with_sign (s : bool) n : (0 <= n < infinity_bits)%Z ->
  double_of_bits ((if s then 2 ^ 63 else 0) + n) = Finite (cond_Ropp s (size_of_bits n)) s.
Proof.
  unfold infinity_bits. intros N. set (bits := (_ + n)%Z).
  assert (Size : (bits mod 2 ^ 63 = n)%Z) by (destruct s; Z.div_mod_to_equations; lia).
  assert (Sign : sign_bit bits = s) by (unfold sign_bit; destruct s; lia).
  assert (nan_bits bits = false /\ finite_bits bits = true) as [Nan Fin]
    by (unfold nan_bits, finite_bits; lia).
  unfold double_of_bits, size_of_bits, significand_in, exponent_in, biased_exponent.
  rewrite Nan, Fin, Sign, Size. clear Nan Fin Sign. clearbody bits.
  do 4 f_equal; [case Z.eqb_spec |]; Z.div_mod_to_equations; lia.
Qed.

Lemma last_bit_set n : (0 <= n)%Z -> Z.lor n 1 = if Z.even n then (n + 1)%Z else n.
Proof. now destruct n as [| [] | []]. Qed.

Lemma odd_between n x : (0 <= n)%Z -> size_of_bits n < x < size_of_bits (n + 1) ->
  to_odd x = size_of_bits (Z.lor n 1).
Proof.
  intros N. rewrite last_bit_set by easy. apply parts_of in N as (binade & m & -> & C).
  replace (Z.even (_ + m)) with (Z.even m)
    by (rewrite Z.even_add, Z.even_mul, orb_true_r; now case Z.even).
  pose proof (size_of_parts _ _ C) as Below. pose proof (size_of_next _ _ C) as Above.
  rewrite Below, Above. intros [L U]. destruct C as (B & [M M'] & Normal).
  set (e := (binade - 1074)%Z) in *. pose proof (bpow_gt_0 radix2 e) as P.
  assert (0 < x) by (apply IZR_le in M; nra).
  assert (E : cexp radix2 (FLT_exp (-1074) 53) x = e).
  { assert (mag radix2 x <= 53 + e)%Z.
    { apply mag_le_bpow; [lra |]. rewrite Rabs_pos_eq, bpow_plus by lra.
      assert (IZR (m + 1) <= pow2 53) by (apply (IZR_le _ (2 ^ 53)); lia). nra. }
    destruct Normal as [| N%IZR_le]; [unfold cexp, FLT_exp; lia |].
    enough (52 + e + 1 <= mag radix2 x)%Z by (unfold cexp, FLT_exp; lia). apply mag_ge_bpow.
    rewrite Z.add_simpl_r, Rabs_pos_eq, bpow_plus by lra. change (pow2 52) with (IZR (2 ^ 52)).
    nra. }
  unfold round, scaled_mantissa, F2R. rewrite E, bpow_opp. cbn [Fnum Fexp].
  assert (Y : IZR m < x * / pow2 e < IZR (m + 1)).
  { split; apply (Rmult_lt_reg_r _ _ _ P); now rewrite Rmult_assoc, Rinv_l, Rmult_1_r by lra. }
  unfold Zrnd_odd. rewrite (Zfloor_imp m), (Zceil_imp (m + 1)); rewrite ?Z.add_simpl_r; try lra.
  destruct Req_EM_T; [lra | now destruct (Z.even m)].
Qed.

Lemma odd_beside n x : (0 < n)%Z -> to_double x = size_of_bits n -> x <> size_of_bits n ->
  to_odd x = size_of_bits (Z.lor (n - if Rlt_bool x (size_of_bits n) then 1 else 0) 1).
Proof.
  intros P Nearest N. case Rlt_bool_spec; intros Side; (apply odd_between; [lia |]).
  - pose proof (size_grows (n - 1) ltac:(lia)) as Less. rewrite Z.sub_add in *. split; [| easy].
    apply Rnot_le_lt. intros L. apply (round_le_generic radix2 (FLT_exp (-1074) 53) ZnearestE) in L;
      [lra | apply size_is_double; lia].
  - rewrite Z.sub_0_r. pose proof (size_grows n ltac:(lia)). split; [lra |].
    apply Rnot_le_lt. intros L. apply (round_ge_generic radix2 (FLT_exp (-1074) 53) ZnearestE) in L;
      [lra | apply size_is_double; lia].
Qed.

(* x was rounded to y, and t is the sign of what that lost. *)
Theorem last_bit_rounds_to_odd x y s t : to_double x = y -> y <> 0 -> x <> y ->
  Rabs y < pow2 1024 -> s = Rlt_bool y 0 -> t = Rlt_bool (x - y) 0 ->
  double_of_bits (Z.lor (bits_of_double (Finite y s) - if eqb s t then 0 else 1) 1) =
  Finite (to_odd x) s.
Proof.
  intros Nearest NZ N Top S T. destruct (bits_of_size_inverse (Rabs y)) as [Range Size].
  { apply generic_format_abs. rewrite <- Nearest.
    apply generic_format_round; auto with typeclass_instances. }
  { split; [now apply Rabs_pos_lt | easy]. }
  assert (Y : Rabs y = cond_Ropp s y) by (subst s; now rewrite cond_Ropp_Rlt_bool).
  cbn [bits_of_double]. set (n := bits_of_size _) in *. clearbody n.
  pose proof (odd_beside n (cond_Ropp s x) (proj1 Range)) as Odd. rewrite Size, Y in Odd.
  replace (Rlt_bool _ _) with (negb (eqb s t)) in Odd
    by (clear - T N; subst t; destruct s; cbn; do 2 case Rlt_bool_spec; easy || lra).
  rewrite if_negb in Odd. set (d := if eqb s t then 0%Z else 1%Z) in *.
  assert (D : (0 <= d <= 1)%Z) by (unfold d; now case eqb). clearbody d.
  replace (Z.lor _ 1) with ((if s then 2 ^ 63 else 0) + Z.lor (n - d) 1)%Z.
  2: { rewrite !last_bit_set, <- Z.add_sub_assoc, Z.even_add by (destruct s; lia).
       destruct s, (Z.even (n - d));
         cbn [Z.even Z.pow Z.pow_pos Pos.iter Z.mul Pos.mul eqb]; lia. }
  assert (Below : (0 <= Z.lor (n - d) 1 < infinity_bits)%Z).
  { rewrite last_bit_set by lia. unfold infinity_bits in *.
    destruct (Z.even (n - d)) eqn:Even; [apply Z.even_spec in Even as [] |]; lia. }
  rewrite (double_with_sign _ _ Below), <- Odd; clear - Nearest N; destruct s; cbn;
    rewrite ?round_odd_opp, ?round_NE_opp, ?Ropp_involutive; easy || lra.
Qed.
