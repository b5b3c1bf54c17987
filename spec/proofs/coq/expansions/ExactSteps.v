(* The exact steps of Expansions.v: from words for the operands come words for the result. *)
From Coq Require Import Reals ZArith List Bool Lra Lia Permutation.
From Flocq Require Import Core.
From Truevec Require Import BitRanges Near Contract Values Machine Expansions Words Sweeps.
Import ListNotations.
Open Scope R_scope.

Lemma one_word low a : is_word low a -> expands_to low a a [].
Proof.
  intros A. split; auto with arith.
  - unfold is_steep. cbn [tl mass]. rewrite Rmult_0_r. apply Rabs_pos.
  - cbn. rewrite Rplus_0_r. apply (word_parts A).
Qed.

Section Parts.
Context {low exact first others} (E : expands_to low exact first others).

Lemma first_is_word : is_word low first.
Proof. destruct E as [All _ _ _]. now inversion All. Qed.

Lemma words_mass : mass (first :: others) <= 2 * Rabs (real_of exact).
Proof. destruct E as [_ _ Steep ->]. now apply steep_mass. Qed.

Lemma each_word_below high word : Rabs (real_of exact) <= pow2 high -> In word (first :: others) ->
  Rabs (real_of word) <= pow2 (1 + high).
Proof.
  intros B (before & after & Split)%in_split. pose proof words_mass as M.
  rewrite Split, mass_app in M. cbn [mass] in M. rewrite bpow_plus. change (pow2 1) with 2.
  pose proof (mass_positive before). pose proof (mass_positive after). lra.
Qed.

Lemma first_is_zero : real_of first = 0 <-> real_of exact = 0.
Proof. destruct E as [_ _ Steep ->]. now apply steep_zero. Qed.

Lemma words_consistent : is_consistent exact.
Proof.
  pose proof (word_consistent _ _ first_is_word) as C. rewrite (word_parts first_is_word) in C.
  destruct E as [_ _ Steep ->]. unfold is_steep in Steep. cbn [hd tl total is_consistent] in *.
  pose proof (total_le_mass others) as T. revert T Steep. destruct (sign_of first); split_Rabs; lra.
Qed.

Lemma expands_weaken lower : (lower <= low)%Z -> expands_to lower exact first others.
Proof.
  destruct E as [All ? ? ?]. split; auto. revert All.
  apply Forall_impl. intro. now apply word_weaken.
Qed.

Lemma negated_words : expands_to low (v_neg exact) (v_neg first) (map v_neg others).
Proof.
  assert (Each : forall words, Forall (is_word low) words ->
    Forall (is_word low) (map v_neg words) /\ total (map v_neg words) = - total words /\
    mass (map v_neg words) = mass words).
  { induction 1 as [| a later (? & Opposite & _)%negated_word _ (? & T & M)]; cbn [map total mass].
    - repeat split; auto. lra.
    - rewrite Opposite, T, M, Rabs_Ropp. repeat split; auto. lra. }
  destruct (negated_word _ _ first_is_word) as (_ & Opposite & Sign).
  destruct E as [All Few Steep ->]. destruct (Each _ All) as (? & Total & _). split; auto.
  - now rewrite map_length.
  - inversion_clear All as [| ? ? _ (_ & _ & M)%Each]. unfold is_steep in *. cbn [hd tl] in *.
    now rewrite M, Opposite, Rabs_Ropp.
  - cbn [map] in Total. now rewrite Total, Sign.
Qed.

End Parts.

Theorem negation_is_exact low v x a : is_exactly low v (Exactly x a) ->
  is_exactly low (v_neg v) (Exactly (v_neg x) (map v_neg a)).
Proof. intros [Lost | E]; [left; now destruct x | right; now apply negated_words]. Qed.

Lemma permuted a b : Permutation a b -> total a = total b /\ mass a = mass b.
Proof. induction 1; cbn; lra. Qed.

Lemma terms_of_sum_permute (a : list value) : forall b, Permutation (a ++ b) (terms_of_sum a b).
Proof.
  induction a as [| x a IH]; [apply Permutation_rev |]. intros [| y b].
  - apply Permutation_app_tail, Permutation_rev.
  - cbn. rewrite <- IH, <- Permutation_middle. apply (Permutation_app_comm [x; y]).
Qed.

Lemma sign_of_plus low a b : is_word low a -> is_word low b -> real_of a + real_of b = 0 ->
  sign_of (a + b)%word = sign_of a && sign_of b.
Proof.
  intros A B Zero. rewrite (word_parts A), (word_parts B). cbn [plus doubles v_add sign_of].
  unfold signed. rewrite Zero, Rcompare_Eq, round_special; [easy | now apply Req_bool_true | easy].
Qed.

Lemma rnd_is_zero low x : (-969 <= low)%Z -> multiple low x -> rnd x = 0 -> x = 0.
Proof.
  intros L M%(multiple_weaken _ (-1022)); [| lia].
  apply multiple_zero_or_large, rnd_near, near_sym in M. destruct M as (f & _ & M).
  intros Zero. rewrite M, Zero. ring.
Qed.

Lemma sum_of_words_is_exact low v w x a y b : (-969 <= low)%Z ->
  expands_to low v x a -> expands_to low w y b ->
  Rabs (real_of v) + Rabs (real_of w) <= pow2 950 ->
  is_exactly low (v_add v w) (distil (terms_of_sum (x :: a) (y :: b)) (x + y)%word).
Proof.
  intros Low V W Size. pose proof (terms_of_sum_permute (x :: a) (y :: b)) as P.
  destruct (permuted _ _ P) as [Total Mass]. rewrite total_app in Total. rewrite mass_app in Mass.
  pose proof (words_mass V) as Mv. pose proof (words_mass W) as Mw.
  pose proof (first_is_word V) as X. pose proof (first_is_word W) as Y.
  pose proof crumbs as (? & Top & _).
  rewrite (bpow_plus radix2 4 946 : pow2 950 = 16 * crumb) in Size.
  destruct (plus_word _ _ _ X Y) as [Plain Rounded].
  { pose proof (Rabs_triang (real_of x) (real_of y)). cbn [mass] in Mv, Mw.
    pose proof (mass_positive a). pose proof (mass_positive b). lra. }
  pose proof (add_consistent v w) as Consistent.
  pose proof (words_consistent V) as Cv. pose proof (words_consistent W) as Cw.
  pose proof (first_is_zero V) as Zv. pose proof (first_is_zero W) as Zw.
  destruct V as [Va Fa _ ->], W as [Wb Fb _ ->]. cbn [v_add real_of] in *. unfold signed in *.
  rewrite Total in *. pose proof (Permutation_length P) as Count. rewrite app_length in Count.
  cbn [length] in Count. apply distil_is_exact; auto.
  - split; [now apply (Permutation_Forall P), Forall_app | split; [lia | lra]].
  - intros Zero. rewrite Zero, Rcompare_Eq, Rounded by easy. case Req_bool_spec.
    + intros Cancel%(rnd_is_zero low); [| easy | apply multiple_sum; [apply X | apply Y]].
      symmetry. now apply sign_of_plus with low.
    + intros Nonzero. destruct (sign_of x), (sign_of y); try easy. cbn [is_consistent] in Cv, Cw.
      destruct Nonzero. rewrite (proj2 Zv), (proj2 Zw), Rplus_0_r by lra. apply rnd_0.
  - intros Two. destruct a, b; cbn [length] in Count; try lia. rewrite Rounded. f_equal. cbn. ring.
Qed.

Lemma times_unit low a : is_word low a ->
  (a * one)%word = a /\ (a * constant (-1) 0)%word = v_neg a.
Proof.
  assert (Same : forall b, is_word low b -> round_to Binary64 b = b).
  { intros b [(F & _ & B) C D _]. apply round_in_format. destruct b; try easy.
    repeat split; auto. now apply (Rle_lt_trans _ _ _ B), bpow_lt. }
  intros A. rewrite <- (Same _ A) at 2. rewrite <- (Same _ (proj1 (negated_word _ _ A))).
  rewrite one_is, whole_constant, (word_parts A). cbn [times doubles whole v_mul v_neg].
  split; do 2 f_equal; try ring; now destruct (sign_of a).
Qed.

Theorem sum_is_exact (subtracts : bool) la lb v w x a y b : (-969 <= Z.min la lb)%Z ->
  is_exactly la v (Exactly x a) -> is_exactly lb w (Exactly y b) ->
  Rabs (real_of v) + Rabs (real_of w) <= pow2 950 ->
  is_exactly (Z.min la lb) (if subtracts then v_sub v w else v_add v w)
    (exact_sum (if subtracts then constant (-1) 0 else one) x a y b).
Proof.
  intros Low V W Size. unfold exact_sum.
  assert ((is_lost x \/ is_lost y) \/ expands_to la v x a /\ expands_to lb w y b)
    as [Lost | [V' W']] by (cbn [is_exactly] in V, W; tauto).
  { set (sign := if subtracts then _ else one). pose proof (times_lost y sign).
    apply distil_lost; [| apply plus_lost; tauto]. cbn [map terms_of_sum].
    rewrite Exists_app, !Exists_cons. tauto. }
  pose proof (expands_weaken V' _ (Z.le_min_l la lb)) as A.
  pose proof (expands_weaken W' _ (Z.le_min_r la lb)) as B.
  pose proof (are_words _ _ _ _ B) as All. rewrite Forall_forall in All.
  destruct (times_unit _ _ (first_is_word B)) as [Same Opposite]. destruct subtracts.
  - rewrite Opposite, (map_ext_in _ v_neg) by now intros word []%All%times_unit.
    apply sum_of_words_is_exact; auto using negated_words.
    destruct w; try easy. cbn [v_neg real_of]. now rewrite Rabs_Ropp.
  - rewrite Same, (map_ext_in _ (fun word => word)), map_id by now intros word []%All%times_unit.
    now apply sum_of_words_is_exact.
Qed.

Lemma each_times (P : value -> Prop) (terms : value -> list value) factor weight n words :
  (forall word, In word words -> Forall P (terms word) /\ length (terms word) = n /\
     total (terms word) = factor * real_of word /\
     mass (terms word) <= weight * Rabs (real_of word)) ->
  let all := flat_map terms (rev words) in
  Forall P all /\ length all = (length words * n)%nat /\ total all = factor * total words /\
  mass all <= weight * mass words.
Proof.
  induction words as [| word later IH]; intros Each; cbn [rev]. { cbn. repeat split; auto; lra. }
  destruct (Each word (in_eq _ _)) as (? & ? & ? & ?).
  destruct (IH (fun t H => Each t (in_cons _ _ _ H))) as (? & ? & ? & ?).
  rewrite flat_map_app. cbn [flat_map length total mass].
  rewrite app_nil_r, Forall_app, app_length, total_app, mass_app. repeat split; auto; lia || lra.
Qed.

Lemma product_of_words_is_exact la lb i j v w x a y b :
  expands_to la v x a -> expands_to lb w y b ->
  Rabs (real_of v) <= pow2 i -> Rabs (real_of w) <= pow2 j ->
  (0 <= i /\ 0 <= j /\ i + j <= 948 /\ -969 <= la + lb)%Z ->
  is_exactly (la + lb) (v_mul v w) (exact_product x a y b).
Proof.
  intros V W Bv Bw K. unfold exact_product. set (terms := terms_of_product _ _).
  assert (Pair := fun p q (P : In p (x :: a)) (Q : In q (y :: b)) =>
    product_words la lb (1 + i) (1 + j) p q
      (proj1 (Forall_forall _ _) (are_words _ _ _ _ V) p P)
      (proj1 (Forall_forall _ _) (are_words _ _ _ _ W) q Q)
      (each_word_below V i p Bv P) (each_word_below W j q Bw Q) ltac:(lia)).
  assert (Forall (is_word (la + lb)) terms /\
          length terms = (length (x :: a) * (length (y :: b) * 2))%nat /\
          total terms = total (y :: b) * total (x :: a) /\
          mass terms <= 3 * mass (y :: b) * mass (x :: a)) as (All & Count & Total & Mass).
  { apply each_times. intros p P. rewrite (Rmult_comm _ (real_of p)).
    replace (3 * _ * _) with (3 * Rabs (real_of p) * mass (y :: b)) by ring.
    apply each_times. intros q Q. destruct (Pair p q P Q) as ([? E] & [? R] & _). cbn [total mass].
    rewrite R, E, Rmult_assoc, <- Rabs_mult. repeat split; auto; [ring |].
    pose proof (rnd_is_nearest (real_of p * real_of q) 0 (generic_format_0 _ _)) as N. revert N.
    generalize (real_of p * real_of q). clear. intros z. split_Rabs; lra. }
  destruct (Pair x y (in_eq _ _) (in_eq _ _)) as ([Plain Rounded] & _ & Sign). clear Pair.
  pose proof (mul_consistent _ _ (words_consistent V) (words_consistent W)) as Consistent.
  pose proof (Rmult_le_compat _ _ _ _ (mass_positive _) (mass_positive _)
                (words_mass V) (words_mass W)).
  assert (Rabs (real_of v) * Rabs (real_of w) <= 4 * crumb).
  { rewrite <- Rabs_mult, <- (bpow_plus radix2 2 946 : _ = 4 * crumb).
    apply Rle_trans with (1 := abs_mul_le _ _ _ _ Bv Bw).
    rewrite <- bpow_plus. apply bpow_le. lia. }
  pose proof (first_is_zero V) as Zv. pose proof (first_is_zero W) as Zw.
  pose proof crumbs as [? _].
  destruct V as [_ Fa _ ->], W as [_ Fb _ ->]. cbn [v_mul real_of length] in *.
  rewrite Rmult_comm in Total. rewrite <- Total in *. apply distil_is_exact; try easy.
  - split; [easy | split; [| lra]]. rewrite Count. apply (Nat.mul_le_mono _ 8 _ 16); lia.
  - rewrite Total, Rounded, Sign. intros [->%Zv | ->%Zw]%Rmult_integral;
      now rewrite ?Rmult_0_l, ?Rmult_0_r, rnd_0, Req_bool_true.
  - rewrite Count, Total, Rounded. destruct a, b; cbn [length]; try lia.
    intros _. f_equal. cbn. ring.
Qed.

Theorem product_is_exact la lb i j v w x a y b :
  is_exactly la v (Exactly x a) -> is_exactly lb w (Exactly y b) ->
  Rabs (real_of v) <= pow2 i -> Rabs (real_of w) <= pow2 j ->
  (0 <= i /\ 0 <= j /\ i + j <= 948 /\ -969 <= la + lb)%Z ->
  is_exactly (la + lb) (v_mul v w) (exact_product x a y b).
Proof.
  intros V W. assert ((is_lost x \/ is_lost y) \/ expands_to la v x a /\ expands_to lb w y b)
    as [Lost%times_lost | [V' W']] by (cbn [is_exactly] in V, W; tauto).
  2: now apply product_of_words_is_exact.
  intros _ _ _. apply distil_lost; [| easy]. apply Exists_exists. exists (x * y)%word.
  split; [| easy]. apply in_flat_map. exists x. split; [apply -> in_rev; now left |].
  apply in_flat_map. exists y. split; [apply -> in_rev; now left | right; now left].
Qed.

(* An input is one word, unless it is an infinity or NaN. *)
Lemma number_is_exact F low high a : is_in F a -> (high <= 999)%Z ->
  Rabs (real_of a) <= pow2 high -> multiple low (real_of a) -> is_exactly low a (Exactly a []).
Proof.
  intros In High%(bpow_le radix2) B M.
  assert (D : is_in Binary64 a) by (destruct F; auto using float_is_double).
  destruct a; try now left. right. apply one_word.
  destruct D as (? & ? & _). repeat split; auto. lra.
Qed.
