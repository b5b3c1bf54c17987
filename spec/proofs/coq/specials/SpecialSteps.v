(* The steps of the stage for special values. A computed value and its magnitude stand for an exact
   value: an infinity or NaN for itself, and a real number for one that is close to it. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Errors Range Significant Contract Values Machine.
Open Scope R_scope.

(* What holds of a step on all inputs. The traits are those of src/formula/facts.hpp. *)
Record known := Known {
  count : nat; relative : bool; has_sign : bool; never_negative : bool;
  bits : option Z;  (* Significant ones, while nothing has rounded. *)
  range : Z * Z }.

Definition carries (K : known) (x : R) : Prop :=
  fits (range K) x /\ forall b, bits K = Some b -> short b x.

(* v and m are computed, x is exact, and t and s are the sign bits of v and x. *)
Record close (K : known) (v : R) (t : bool) (m x : R) (s : bool) : Prop := {
  value_carries : carries K v;
  magnitude_carries : carries K m;
  error : exists size, within (count K) size v x /\ near (count K) m size;
  if_relative : relative K = true -> t = s /\ near (count K) v x;
  if_signed : has_sign K = true \/ m = 0 -> t = s /\ (x = 0 <-> v = 0);
  if_never_negative : never_negative K = true -> t = false /\ 0 <= v }.

Inductive stands_for (K : known) : value -> value -> value -> Prop :=
| for_nan m : stands_for K NaN m NaN
| for_infinity s m :
    (never_negative K = true -> s = false) -> stands_for K (Infinite s) m (Infinite s)
| for_real v t m r x s :
    close K v t m x s -> stands_for K (Finite v t) (Finite m r) (Finite x s).

Notation to_double := (round_to Binary64).

Lemma carries_opp K x : carries K x -> carries K (- x).
Proof. intros [F S]. split; auto using fits_opp, short_opp. Qed.

Lemma carries_abs K x : carries K x -> carries K (Rabs x).
Proof. unfold Rabs. destruct Rcase_abs; auto using carries_opp. Qed.

Lemma size_not_negative n size v x : within n size v x -> 0 <= size.
Proof. intros [S _]. pose proof (Rabs_pos x). lra. Qed.

Lemma magnitude_not_negative K v t m x s : close K v t m x s -> 0 <= m.
Proof. intros [_ _ (size & W%size_not_negative & N%near_sign) _ _ _]. tauto. Qed.

Lemma zero_magnitude K v t x s : close K v t 0 x s -> v = 0 /\ x = 0.
Proof.
  intros [_ _ (size & [S%Rabs_le_inv E%Rabs_le_inv] & [_ [_ Z]]%near_sign) _ _ _].
  rewrite Z in * by easy. lra.
Qed.

Lemma zero_tests_agree x v : (x = 0 <-> v = 0) -> Req_bool v 0 = Req_bool x 0.
Proof. do 2 case Req_bool_spec; tauto. Qed.

Lemma double_of_fitting p x s : is_moderate p = true -> fits p (rnd x) ->
  to_double (Finite x s) = Finite (rnd x) s.
Proof. intros M [_ B]. split_checks. now apply round_to_double, (Rle_trans _ _ _ B), bpow_le. Qed.

Lemma rounded_fitting p x s : is_moderate p = true -> fits p x ->
  to_double (Finite x s) = Finite (rnd x) s /\ fits p (rnd x) /\ near 1 (rnd x) x.
Proof.
  intros M F. assert (R : fits p (rnd x) /\ near 1 (rnd x) x).
  { split_checks. now apply rnd_on_grid. }
  split; [now apply (double_of_fitting p) | exact R].
Qed.

(* A step that cannot cancel is its own magnitude. *)
Lemma own_size K v x s : carries K v -> near (count K) v x ->
  (never_negative K = true -> s = false /\ 0 <= v) ->
  stands_for K (Finite v s) (Finite (Rabs v) false) (Finite x s).
Proof.
  intros C N P. constructor. split; auto using carries_abs.
  - exists (Rabs x). auto using near_within, near_abs.
  - split. easy. apply (near_sign _ _ _ N).
Qed.

Lemma relative_size K v m X : relative K = true -> stands_for K v m X ->
  stands_for K v (if never_negative K then v else v_abs v) X.
Proof.
  intros R [| | v' t m' r x s [C _ _ N _ P]]; try now constructor. destruct (N R) as [-> N'].
  assert (S := own_size K v' x s C N' P). destruct (never_negative K); [| exact S].
  destruct P as [-> P]. easy. now rewrite Rabs_pos_eq in S.
Qed.

Definition with_sign (K : known) (is_never_negative : bool) : known :=
  Known (count K) (relative K) (has_sign K) is_never_negative (bits K) (range K).

Lemma neg_stands_for K v m X :
  stands_for K v m X -> stands_for (with_sign K false) (v_neg v) m (v_neg X).
Proof.
  intros [| | v' t m' r x s [Cv Cm (size & W & M) N S _]]; constructor; try easy.
  split; try easy; cbn.
  - now apply (carries_opp K).
  - eauto using within_opp.
  - intros [-> ?]%N. auto using near_opp.
  - intros [-> ?]%S. split. easy. lra.
Qed.

Lemma abs_stands_for K v m X :
  stands_for K v m X -> stands_for (with_sign K true) (v_abs v) m (v_abs X).
Proof.
  intros [| | v' t m' r x s [Cv Cm (size & W & M) N S _]]; constructor; try easy.
  split; auto using Rabs_pos; cbn.
  - now apply (carries_abs K).
  - eauto using within_abs.
  - intros [_ ?]%N. auto using near_abs.
  - intros [_ Z]%S. split. easy. split; intros E%Rabs_eq_R0%Z; now rewrite E, Rabs_R0.
Qed.

Definition fits_a_double (K : known) : bool :=
  match bits K with Some b => (b <=? 53)%Z | None => false end.
Definition is_exact (K : known) : bool := Nat.eqb (count K) 0 && fits_a_double K.

Definition after_rounding (K : known) : known :=
  if fits_a_double K then K
  else Known (S (count K)) (relative K) (has_sign K) (never_negative K) None (range K).

Lemma not_rounded K x : is_moderate (range K) = true -> fits_a_double K = true -> carries K x ->
  rnd x = x.
Proof.
  unfold fits_a_double. intros M B [[F _] S]. destruct (bits K) as [b |]; [| easy]. split_checks.
  apply round_generic, short_format; auto with typeclass_instances.
  - apply (short_le b); auto.
  - now apply (above_le _ (fst (range K))), multiple_above.
Qed.

Lemma round_stands_for K v m X : is_moderate (range K) = true ->
  stands_for K v m X -> stands_for (after_rounding K) (to_double v) (to_double m) X.
Proof.
  intros M [| | v' t m' r x s C]; unfold after_rounding.
  1-2: destruct (fits_a_double K); now constructor.
  pose proof C as [Cv Cm (size & W & Nm) N S P].
  destruct (rounded_fitting _ v' t M (proj1 Cv)) as (-> & Fv & Rv).
  destruct (rounded_fitting _ m' r M (proj1 Cm)) as (-> & Fm & Rm).
  constructor. destruct (fits_a_double K) eqn:B. { now rewrite !(not_rounded K). }
  destruct (near_sign _ _ _ Rv) as [Pv Zv], (near_sign _ _ _ Rm) as [_ Zm]. split; try easy; cbn.
  - exists size. split. now apply (within_rounded _ _ _ v'). exact (near_trans 1 _ _ _ _ Rm Nm).
  - intros [E N']%N. split. exact E. exact (near_trans 1 _ _ _ _ Rv N').
  - now rewrite <- Zv, <- Zm.
  - now rewrite <- Pv.
Qed.

Definition of_sum (A B : known) : known :=
  let adds_up := never_negative A && never_negative B in
  let is_relative := relative A && relative B && (is_exact A && is_exact B || adds_up) in
  Known (max (count A) (count B)) is_relative is_relative adds_up None
    (Z.min (fst (range A)) (fst (range B)), Z.max (snd (range A)) (snd (range B)) + 1)%Z.

Lemma near_compare n v x : near n v x -> Rcompare v 0 = Rcompare x 0.
Proof. intros [P Z]%near_sign. do 2 case Rcompare_spec; easy || lra. Qed.

Lemma relative_sum A B v t m x s w t' n y s' : close A v t m x s -> close B w t' n y s' ->
  relative (of_sum A B) = true -> t = s /\ t' = s' /\ near (count (of_sum A B)) (v + w) (x + y).
Proof.
  intros [_ _ _ Na _ Pa] [_ _ _ Nb _ Pb] [[[-> Va]%Na [-> Vb]%Nb]%andb_prop R]%andb_prop.
  repeat split. cbn. apply orb_prop in R as [[Ea Eb]%andb_prop | [[_ Va']%Pa [_ Vb']%Pb]%andb_prop].
  - apply andb_prop in Ea as [Ea%Nat.eqb_eq _], Eb as [Eb%Nat.eqb_eq _]. rewrite Ea, Eb in *.
    rewrite (near_0 _ _ Va), (near_0 _ _ Vb). apply near_refl.
  - apply near_add; try (eapply near_sign; eassumption);
      (eapply near_le; [| eassumption]); auto using Nat.le_max_l, Nat.le_max_r.
Qed.

Lemma add_stands_for A B v m X w n Y : stands_for A v m X -> stands_for B w n Y ->
  stands_for (of_sum A B) (v_add v w) (v_add m n) (v_add X Y).
Proof.
  intros [| s ? Pa | v' t m' r x s Ca] [| s' ? Pb | w' t' n' r' y s' Cb]; cbn [v_add];
    try destruct (eqb _ _); constructor; try (intros []%andb_prop; now auto).
  pose proof (relative_sum _ _ _ _ _ _ _ _ _ _ _ _ Ca Cb) as R. split.
  - split; [| easy]. apply fits_add; [apply Ca | apply Cb].
  - split; [| easy]. apply fits_add; [apply Ca | apply Cb].
  - destruct (error _ _ _ _ _ _ Ca) as (a & Wa & Na), (error _ _ _ _ _ _ Cb) as (b & Wb & Nb).
    exists (a + b). split. now apply within_add.
    apply near_add; eauto using size_not_negative;
      (eapply near_le; [| eassumption]); cbn; auto using Nat.le_max_l, Nat.le_max_r.
  - intros (-> & -> & N)%R. now rewrite (near_compare _ _ _ N).
  - intros [(-> & -> & N)%R | Z].
    + rewrite (near_compare _ _ _ N). split. easy. apply (near_sign _ _ _ N).
    + assert (m' = 0 /\ n' = 0) as [-> ->] by (apply magnitude_not_negative in Ca, Cb; lra).
      destruct (if_signed _ _ _ _ _ _ Ca) as [-> _], (if_signed _ _ _ _ _ _ Cb) as [-> _]; auto.
      now apply zero_magnitude in Ca as [-> ->], Cb as [-> ->].
  - intros [[-> ?]%Ca [-> ?]%Cb]%andb_prop. case Rcompare_spec; split; easy || lra.
Qed.

Definition of_product (A B : known) (is_square : bool) : known :=
  Known (count A + count B) (relative A && relative B) true
    (is_square || never_negative A && never_negative B)
    match bits A, bits B with Some a, Some b => Some (a + b)%Z | _, _ => None end
    (fst (range A) + fst (range B), snd (range A) + snd (range B))%Z.

Lemma carries_mul A B is_square x y :
  carries A x -> carries B y -> carries (of_product A B is_square) (x * y).
Proof.
  intros [Fx Sx] [Fy Sy]. split. now apply fits_mul.
  cbn. destruct (bits A), (bits B); try easy. intros b [= <-]. auto using short_mul.
Qed.

Lemma mul_stands_for A B is_square v m X w n Y :
  has_sign A = true -> has_sign B = true -> (is_square = true -> v = w) ->
  stands_for A v m X -> stands_for B w n Y ->
  stands_for (of_product A B is_square) (v_mul v w) (v_mul m n) (v_mul X Y).
Proof.
  intros Sa Sb Q Ha Hb.
  destruct Ha as [| s ? Pa | v t m r x s [Cv Cm (a & Wa & Ma) Na [-> Za] Pa]],
    Hb as [| s' ? Pb | w t' n r' y s' [Cw Cn (b & Wb & Mb) Nb [-> Zb] Pb]]; auto; cbn [v_mul];
    rewrite ?(zero_tests_agree _ _ Za), ?(zero_tests_agree _ _ Zb);
    try destruct (Req_bool _ _); constructor.
  1-3: intros [E%Q | [Ga%Pa Gb%Pb]%andb_prop]%orb_prop; now destruct s, s'.
  split; auto using carries_mul; cbn.
  - exists (a * b). auto using within_mul, near_mul.
  - intros [[_ ?]%Na [_ ?]%Nb]%andb_prop. auto using near_mul.
  - split. easy. clear - Za Zb. split; intros [E%Za | E%Zb]%Rmult_integral; rewrite E; ring.
  - intros [[= -> ->]%Q | [[-> Ga]%Pa [-> Gb]%Pb]%andb_prop]%orb_prop.
    + split. apply xorb_nilpotent. apply Rle_0_sqr.
    + split. easy. now apply Rmult_le_pos.
Qed.

Lemma div_by_inverse a b : v_div a b = v_mul a (v_div (whole 1) b).
Proof.
  destruct a as [| s | x s], b as [| t | y t]; cbn; rewrite ?(Req_bool_false 1) by lra;
    try (case (Req_bool_spec y); intros Y); cbn; rewrite ?Req_bool_true by easy; try easy;
    try now destruct t.
  - rewrite Req_bool_false. now destruct t.
    unfold Rdiv. rewrite Rmult_1_l. now apply Rinv_neq_0_compat.
  - f_equal. ring. now destruct t.
  - f_equal. now field. now destruct t.
Qed.

Definition of_relative (roundings : nat) (is_never_negative : bool) (range : Z * Z) : known :=
  Known roundings true true is_never_negative None range.

Definition of_inverse (A : known) : known :=
  of_relative (S (count A)) (never_negative A) (0 - snd (range A) - 52, 0 - fst (range A))%Z.

Lemma fits_0 p : fits p 0.
Proof. split. apply multiple_0. rewrite Rabs_R0. apply bpow_ge_0. Qed.

Lemma rounded_off_grid n is_never_negative low high v x s :
  is_moderate (low - 52, high)%Z = true -> zero_or_above low v /\ Rabs v <= bpow radix2 high ->
  near n v x -> (is_never_negative = true -> s = false /\ 0 <= v) ->
  let result := to_double (Finite v s) in
  stands_for (of_relative (S n) is_never_negative (low - 52, high)%Z)
    result (v_abs result) (Finite x s).
Proof.
  intros M B N P. destruct (rnd_off_grid _ _ _ B) as [F R]; try now split_checks.
  rewrite (double_of_fitting _ _ _ M F). apply own_size. easy. exact (near_trans 1 _ _ _ _ R N).
  intros []%P. auto using rnd_nonneg.
Qed.

Lemma inverse_stands_for A v m X :
  relative A = true -> is_moderate (range (of_inverse A)) = true -> stands_for A v m X ->
  let result := to_double (v_div (whole 1) v) in
  stands_for (of_inverse A) result (v_abs result) (v_div (whole 1) X).
Proof.
  intros R M [| s ? P | v' t m' r x s [[F _] _ _ [-> N] _ P]]; [constructor | | easy |];
    cbn [v_div whole Z.ltb Z.compare]; rewrite xorb_false_l.
  - rewrite round_special by now apply Req_bool_true.
    apply own_size; [split; [apply fits_0 | easy] | apply near_refl | auto with real].
  - rewrite (zero_tests_agree x v'), (Req_bool_false 1) by (apply (near_sign _ _ _ N) || lra).
    case Req_bool. { constructor. now intros []%P. }
    apply rounded_off_grid. exact M.
    + exact (quotient_size (0, 0)%Z _ 1 _ (fits_power 0) F).
    + exact (near_div 0 _ _ _ _ _ (near_refl 0 1) N).
    + intros [-> [V | <-]]%P; split; try easy; unfold Rdiv; [| rewrite Rinv_0; lra].
      apply Rinv_0_lt_compat in V. lra.
Qed.

Definition of_root (A : known) : known :=
  of_relative (S (count A)) true (fst (range A) / 2 - 52, snd (range A) / 2 + 1)%Z.

(* facts.hpp takes any root as never negative, but that of -0 has an inverse of -inf. *)
Lemma root_stands_for A v m X : relative A = true -> never_negative A = true ->
  is_moderate (range (of_root A)) = true -> stands_for A v m X ->
  let result := to_double (v_sqrt v) in stands_for (of_root A) result (v_abs result) (v_sqrt X).
Proof.
  intros R G M [| s ? -> | v' t m' r x s [[F _] _ _ [-> N] _ [-> P]]]; try easy;
    try now constructor.
  assert (0 <= x) by now apply (near_sign _ _ _ N).
  cbn [v_sqrt]. rewrite !Rlt_bool_false by easy. apply rounded_off_grid; auto using sqrt_pos.
  - now apply root_size.
  - apply near_sqrt, (near_le (count A)); auto using Nat.le_add_r.
Qed.

Definition of_one_if_zero (A : known) : known :=
  of_relative (count A) true (Z.min (fst (range A)) 0, Z.max (snd (range A)) 0).

Lemma const_is_whole n : v_const n 0 = whole n.
Proof. unfold v_const, whole. f_equal. apply Rmult_1_r. now destruct n. Qed.

Lemma one_if_zero_stands_for A v m X : relative A = true -> never_negative A = true ->
  is_moderate (range A) = true -> stands_for A v m X ->
  let result := v_select_less v (v_const 1 (-1022)) (whole 1) v in
  stands_for (of_one_if_zero A) result (v_abs result) (v_one_if_zero X).
Proof.
  intros R G M [| s ? -> | v' t m' r x s [[F _] _ _ [-> N] _ [-> P]]]; try easy;
    try now constructor.
  unfold v_select_less, v_one_if_zero. cbn [v_less v_const v_equal whole].
  rewrite <- (zero_tests_agree x v'), Rmult_1_l by apply (near_sign _ _ _ N).
  pose proof (bpow_gt_0 radix2 (-1022)).
  assert (zero_or_above (-1022) v') as [Z | B].
  { split_checks. now apply (above_le _ (fst (range A))), multiple_above, F. }
  - rewrite Rlt_bool_true, Req_bool_true by lra.
    apply own_size; [split; [| easy] | apply near_refl | auto with real].
    apply (fits_wider (0, 0)%Z), (fits_power 0); cbn; lia.
  - rewrite Rabs_pos_eq in B by easy. rewrite Rlt_bool_false, Req_bool_false by lra.
    apply own_size; [split; [| easy] | easy ..]. apply (fits_wider (range A)), F; cbn; lia.
Qed.
